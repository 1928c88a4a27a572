
// One answer is right. Only blanks at the ends of lines and of the file may differ from it.
Outcome judge(const std::string &, const std::string &output, const std::string &answer) {
    std::vector<std::string> found = lines(output), expected = lines(answer);
    if (found == expected) return Outcome(ACCEPTED, "the output is the answer");
    size_t same = 0;
    while (same < found.size() && same < expected.size() && found[same] == expected[same]) same++;
    std::string line = "line " + written(same + 1);
    if (words(output) == words(answer)) return Outcome(PRESENTATION_ERROR, line + " differs in white space");
    return Outcome(WRONG_ANSWER, line + " differs");
}
