// An output checker in self-contained C++98. It knows three calling conventions:
//
//   checker INPUT OUTPUT ANSWER     testlib's, for Luogu, Hydro and online-judge-tools:
//                                   exit 0 right, 1 wrong, 2 badly laid out, 3 checker failure
//   checker INPUT ANSWER FEEDBACK/  Kattis's, if KATTIS is defined, with the output on standard input:
//                                   exit 42 right, 43 not
//   checker INPUT [ANSWER] OUTPUT   HUSTOJ's and QDUOJ's, if FPS is defined: exit 0 right, 1 not;
//                                   for HUSTOJ, 2 badly laid out
#include <algorithm>
#include <cctype>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

enum Verdict { ACCEPTED, WRONG_ANSWER, PRESENTATION_ERROR };

// A reason never quotes the output: Hydro would obey commands that a contestant put in it.
struct Outcome {
    Verdict verdict;
    std::string reason;
    Outcome(Verdict found, const std::string &why) : verdict(found), reason(why) {}
};

template <class Number> std::string written(Number number) {
    std::ostringstream text;
    text << number;
    return text.str();
}

Outcome judge(const std::string &input, const std::string &output, const std::string &answer);

// The lines that count: none has blanks at its end, and none at the end is empty.
std::vector<std::string> lines(const std::string &text) {
    std::vector<std::string> result;
    std::istringstream stream(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
    for (std::string line; std::getline(stream, line);)
        result.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    return result;
}

std::vector<std::string> words(const std::string &text) {
    const char *spaces = " \t\r\n\f";
    std::vector<std::string> result;
    for (size_t start = text.find_first_not_of(spaces); start != std::string::npos;) {
        size_t end = text.find_first_of(spaces, start);
        result.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(spaces, end);
    }
    return result;
}

std::string contents(std::istream &stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

int main(int argc, char **argv) {
#ifdef FPS
    // QDUOJ gives no answer, and a problem with many right ones needs none.
    std::ifstream given(argv[argc > 1]), right(argc > 3 ? argv[2] : ""), printed(argv[argc - 1]);
    Verdict verdict = judge(contents(given), contents(printed), contents(right)).verdict;
    return argc > 3 ? verdict : verdict != ACCEPTED;
#endif
    if (argc < 4) {
        std::cerr << "FAIL expected three paths\n";
        return 3;
    }
    std::ifstream input(argv[1], std::ios::binary);
#ifdef KATTIS
    std::ifstream answer(argv[2], std::ios::binary);
    std::istream &output = std::cin;
#else
    std::ifstream output(argv[2], std::ios::binary), answer(argv[3], std::ios::binary);
#endif
    if (!input || !answer) {
        std::cerr << "FAIL cannot read the input or the answer\n";
        return 3;
    }
    Outcome outcome = judge(contents(input), contents(output), contents(answer));
    const char *openings[] = {"ok ", "wrong answer ", "wrong output format "};
#ifdef KATTIS
    std::ofstream message((std::string(argv[3]) + "/judgemessage.txt").c_str());
    message << openings[outcome.verdict] << outcome.reason << "\n";
    return outcome.verdict == ACCEPTED ? 42 : 43;
#else
    std::cerr << openings[outcome.verdict] << outcome.reason << "\n";
    return outcome.verdict;
#endif
}
