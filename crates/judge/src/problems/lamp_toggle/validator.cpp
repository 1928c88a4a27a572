
void validate() {
    const long long MILLION = 1000000, MOST = 2 * MILLION;
    std::vector<bool> is_lit(MOST + 1);
    long long total = 0;
    for (long long operations = number(1, 5000, '\n'); operations--;) {
        long long step = number(1, 999) * MILLION;
        require(accept('.'), "a decimal point");
        step += std::stoll(word(DIGITS, 6, 6));
        space();
        long long toggles = number(1, MOST * MILLION / step, '\n');
        require((total += toggles) <= MOST, "at most 2000000 toggles in all");
        for (long long factor = 1; factor <= toggles; factor++) is_lit[step * factor / MILLION].flip();
    }
    require(std::count(is_lit.begin(), is_lit.end(), true) == 1, "exactly one lamp lit at the end");
}
