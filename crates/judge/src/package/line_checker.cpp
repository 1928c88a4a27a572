
// One answer is right. Only blanks at the ends of lines and of the file may differ from it.
Outcome judge(const std::string &, const std::string &output, const std::string &answer) {
    std::vector<std::string> found = lines(output), expected = lines(answer);
    if (found == expected) return {ACCEPTED, "the output is the answer"};
    auto differing = std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
    std::string line = "line " + std::to_string(differing.first - found.begin() + 1);
    if (words(output) == words(answer)) return {PRESENTATION_ERROR, line + " differs in white space"};
    return {WRONG_ANSWER, line + " differs"};
}
