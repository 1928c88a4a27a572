
void validate() {
    for (long long molecules = number(1, 200000, '\n'); molecules--;) {
        int fragment[7] = {0, 1, 2, 3, 4, 5, 6}, bonds[7] = {};
        for (int bond = 0; bond < 5; bond++) {
            long long a = number(1, 5, ' '), b = number(a + 1, 6, '\n');
            const int kept = fragment[a], merged = fragment[b];
            require(kept != merged, "no ring");
            require(++bonds[a] <= 4 && ++bonds[b] <= 4, "at most four bonds on an atom");
            std::replace(fragment, fragment + 7, merged, kept);
        }
    }
}
