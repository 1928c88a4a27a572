// A Kattis input validator: exit 42 if standard input is well formed, and 43 if it is not.
// It checks the format alone. The limits and promises were checked when the tests were exported,
// by `judge validate`, which is also the tool for any test that is added later.
#include <cctype>
#include <iostream>
#include <sstream>
#include <string>

int reject(int line, const char *reason) {
    std::cerr << "line " << line << ": " << reason << "\n";
    return 43;
}

int main() {
    std::ios::sync_with_stdio(false);
    int number = 0;
    for (std::string line; std::getline(std::cin, line);) {
        number++;
        if (std::cin.eof()) return reject(number, "no line break at the end");
        if (line.empty()) return reject(number, "a blank line");
        if (line.front() == ' ' || line.back() == ' ') return reject(number, "a space at an end");
        for (unsigned char character : line)
            if (!std::isalnum(character) && std::string(" .()*?#-").find(character) == std::string::npos)
                return reject(number, "a character that no input holds");
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            size_t point = word.find('.');
            if (word[0] == '0' && word.size() > 1) return reject(number, "a leading zero");
            if (point != std::string::npos && word.size() - point != 7)
                return reject(number, "a real number without six decimals");
        }
    }
    return number > 0 ? 42 : reject(1, "an empty input");
}
