
bool is_number(const std::string &word, double &value) {
    std::istringstream stream(word);
    return stream >> value && stream.eof();
}

// A whole number without its plus sign and leading zeros; empty if the word is no whole number.
std::string whole(const std::string &word) {
    size_t start = word[0] == '+' || word[0] == '-';
    if (start == word.size() || word.find_first_not_of("0123456789", start) != std::string::npos) return "";
    start = word.find_first_not_of('0', start);
    if (start == std::string::npos) return "0";
    return (word[0] == '-' ? "-" : "") + word.substr(start);
}

bool is_near(const std::string &found, const std::string &expected) {
    if (SPARES_WHOLE_NUMBERS && !whole(found).empty() && !whole(expected).empty()) return whole(found) == whole(expected);
    double a, b;
    if (!is_number(found, a) || !is_number(expected, b)) return false;
    // Doubles hold few decimals exactly: 0.13 - 0.12 comes to a little over 0.01.
    double rounding = 4 * 2.220446049250313e-16 * std::max(std::max(a, -a), std::max(b, -b));
    return std::max(a - b, b - a) <= std::max(ABSOLUTE, RELATIVE * std::max(b, -b)) + rounding;
}

std::string folded(std::string word) {
    for (size_t at = 0; IGNORES_CASE && at < word.size(); at++) word[at] = std::tolower(static_cast<unsigned char>(word[at]));
    return word;
}

// The words must be the same, as far as the constants above ask.
Outcome judge(const std::string &, const std::string &output, const std::string &answer) {
    std::vector<std::string> found = words(output), expected = words(answer);
    if (found.size() != expected.size()) return Outcome(WRONG_ANSWER, "the output has another number of words");
    for (size_t at = 0; at < found.size(); at++) {
        if (READS_NUMBERS && is_near(found[at], expected[at])) continue;
        if (folded(found[at]) != folded(expected[at])) return Outcome(WRONG_ANSWER, "word " + written(at + 1) + " differs");
    }
    if (KEEPS_LINES) {
        std::vector<std::string> found_lines = lines(output), expected_lines = lines(answer);
        for (size_t at = 0; at < std::min(found_lines.size(), expected_lines.size()); at++) {
            if (words(found_lines[at]).size() != words(expected_lines[at]).size()) return Outcome(PRESENTATION_ERROR, "line " + written(at + 1) + " has another number of words");
        }
    }
    return Outcome(ACCEPTED, "the output is near enough to the answer");
}
