
bool is_number(const std::string &word, double &value) {
    std::istringstream stream(word);
    return stream >> value && stream.eof();
}

// The words must be the same, except that a number may be a little off.
Outcome judge(const std::string &, const std::string &output, const std::string &answer) {
    std::vector<std::string> found = words(output), expected = words(answer);
    if (found.size() != expected.size()) return {WRONG_ANSWER, "the output has another number of words"};
    for (size_t at = 0; at < found.size(); at++) {
        double a, b;
        bool is_near = is_number(found[at], a) && is_number(expected[at], b) &&
                       std::max(a - b, b - a) <= TOLERANCE * std::max({1.0, b, -b});
        if (!is_near && found[at] != expected[at]) return {WRONG_ANSWER, "word " + std::to_string(at + 1) + " differs"};
    }
    return {ACCEPTED, "the output is near enough to the answer"};
}
