
void validate() {
    long long toys = number(2, 100000, ' '), moves = number(1, 100000, '\n');
    std::set<std::string> names;
    for (int toy = 0; toy < toys; toy++) {
        number(0, 1, ' ');
        require(names.insert(word(LOWER_CASE, 1, 10)).second, "a name that has not been used");
        line_end();
    }
    while (moves--) number(0, 1, ' '), number(1, toys - 1, '\n');
}
