
void validate() {
    for (int puzzles = 1; puzzles == 1 || !at_end(); puzzles++) {
        require(puzzles <= 100, "at most 100 puzzles");
        long long a = number(1, 1000, ' '), b = number(a, 1000, ' ');
        number(1, b, '\n');
        while (a) b %= a, std::swap(a, b);
        require(b == 1, "capacities with no common factor");
    }
}
