// Each step has six decimals, and exactly one lamp is lit at the end.
std::vector<bool> is_lit;
long long operations, toggles;
std::string step;
for (in >> operations; in >> step >> toggles;) {
    require(step.size() > 7 && step[step.size() - 7] == '.');
    const long long millionths = std::stoll(step.erase(step.size() - 7, 1));
    is_lit.resize(std::max<size_t>(is_lit.size(), millionths * toggles / 1000000 + 1));
    for (; toggles > 0; toggles--) is_lit[millionths * toggles / 1000000].flip();
}
require(std::count(is_lit.begin(), is_lit.end(), true) == 1);
