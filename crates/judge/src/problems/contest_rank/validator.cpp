
void validate() {
    auto blanks = [] { word(" \t", 1, text.size()); };
    long long problems = number(1, 12);
    blanks();
    long long penalty = number(10, 20, '\n');
    std::set<std::string> names;
    do {
        require(names.insert(word(LOWER_CASE + "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1, 10)).second, "a name that has not been used");
        long long time = 0;
        for (int problem = 0; problem < problems; problem++) {
            blanks();
            if (accept('-')) {
                number(1, 9999999);
            } else if (long long minute = number(0, 999)) {
                time += minute;
                if (accept('(')) time += penalty * number(1, 99), require(accept(')'), "a closing bracket");
            }
        }
        require(time <= 9999 && names.size() <= 1000, "a time of four digits, and at most 1000 rows");
        line_end();
    } while (!at_end());
}
