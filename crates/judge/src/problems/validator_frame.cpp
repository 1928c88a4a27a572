// A Kattis input validator: exit 42 if standard input keeps to the statement's format, limits and
// promises, and 43 if it does not.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

std::string text;
size_t at = 0;

void require(bool holds, const std::string &what) {
    if (holds) return;
    std::cerr << "line " << 1 + std::count(text.begin(), text.begin() + at, '\n') << ": expected " << what << "\n";
    std::exit(43);
}

bool at_end() { return at == text.size(); }

// Reads `wanted` if it comes next.
bool accept(char wanted) { return !at_end() && text[at] == wanted && ++at; }

void space() { require(accept(' '), "a space"); }
void line_end() { require(accept('\n'), "a line break"); }

// From `least` to `most` characters of `alphabet`, as many as there are.
std::string word(const std::string &alphabet, size_t least, size_t most) {
    size_t start = at;
    while (!at_end() && at - start < most && alphabet.find(text[at]) != std::string::npos) at++;
    require(at - start >= least, "more of the characters " + alphabet);
    return text.substr(start, at - start);
}

const std::string DIGITS = "0123456789", LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";

long long number(long long least, long long most) {
    std::string digits = word(DIGITS, 1, 18);
    long long value = std::stoll(digits);
    require(digits == std::to_string(value) && least <= value && value <= most,
            "a number from " + std::to_string(least) + " to " + std::to_string(most));
    return value;
}

// A number, and the space or the line break after it.
long long number(long long least, long long most, char after) {
    long long value = number(least, most);
    after == ' ' ? space() : line_end();
    return value;
}

void validate();

int main() {
    std::ostringstream all;
    all << std::cin.rdbuf();
    text = all.str();
    validate();
    require(at_end(), "the end of the input");
    return 42;
}
