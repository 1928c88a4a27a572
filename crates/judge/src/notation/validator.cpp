// A Kattis input validator, made from the problem's description: exit 42 if standard input fits
// it, and 43 if it does not.
#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

// Values are counted in billionths, so that decimals are exact.
typedef __int128 Value;
typedef std::function<void()> Reading;
const Value UNIT = 1000000000;

enum Kind { NUMBER, DATE, WORD };

struct Mismatch {};
// A sign; or else the year (0), the month (1) or the day (2), with the width to which zeros fill it.
struct DatePart {
    std::string sign;
    size_t place, width;
};
struct Column {
    std::set<std::pair<Value, std::string>> seen;
    std::vector<Value> numbers;
    std::string word;
};

std::string text, once;
size_t at = 0, furthest = 0;
// How much the stack or queue of the innermost repeat holds.
size_t held = 0;
Value last;
std::map<std::string, Value> values;
std::map<int, Value> totals;
std::map<int, Column> columns;

void require(bool holds) {
    furthest = std::max(furthest, at);
    if (!holds) throw Mismatch();
}

bool attempt(Reading read) {
    size_t start = at;
    try {
        return read(), true;
    } catch (Mismatch &) {
        return at = start, false;
    }
}

Value fixed(long long high, long long low) { return high * UNIT * UNIT + low; }

Value apply(char operation, Value a, Value b) {
    if (operation == '*') return a / UNIT * b + a % UNIT * b / UNIT;
    if (operation == '^') {
        Value power = UNIT;
        for (require(b >= 0); b >= UNIT; b -= UNIT) power *= a / UNIT, require(power / UNIT / UNIT / UNIT <= 1000);
        return power;
    }
    require(b != 0);
    Value rest = a % b + (a % b >= 0 ? 0 : b > 0 ? b : -b);
    return operation == '%' ? rest : (a - rest) / b * UNIT;
}

bool comes(const std::string &word) { return text.compare(at, word.size(), word) == 0; }
bool is_digit(size_t place) { return place < text.size() && text[place] >= '0' && text[place] <= '9'; }
bool starts_a_letter(char byte) { return (byte & 0xc0) != 0x80; }

std::string next_letter() {
    size_t end = at + (at < text.size());
    while (end < text.size() && !starts_a_letter(text[end])) end++;
    return text.substr(at, end - at);
}

// Where the next letter stands among `letters`.
size_t place_among(const std::string &letters) {
    std::string letter = next_letter();
    size_t place = letter.empty() || !starts_a_letter(letter[0]) ? std::string::npos : letters.find(letter);
    return place != std::string::npos && starts_a_letter(letters[place + letter.size()]) ? place : std::string::npos;
}

void choice(std::vector<std::string> words) {
    long long longest = -1;
    for (auto &word : words)
        if (comes(word)) longest = std::max<long long>(longest, word.size());
    require(longest >= 0);
    at += longest;
}

void balanced(const std::string &word) {
    const std::string openers = "([{", closers = ")]}";
    std::string owed;
    for (char letter : word) {
        if (openers.find(letter) != std::string::npos) owed += closers[openers.find(letter)];
        if (closers.find(letter) != std::string::npos) require(!owed.empty() && owed.back() == letter), owed.pop_back();
    }
    require(owed.empty());
}

void letters(const std::string &alphabet, Value least, Value most, bool is_balanced) {
    size_t start = at;
    Value count = 0;
    for (; count < most && place_among(alphabet) != std::string::npos; count += UNIT)
        at += next_letter().size();
    require(least <= count && count <= most);
    if (is_balanced) balanced(text.substr(start, at - start));
}

int days_in(Value year, Value month) {
    if (month == 2) return 28 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

// Where numbers touch there may be several dates: it takes the first of the longest.
void date(std::vector<DatePart> parts, Value least, Value most) {
    size_t end = at, year_digits = 1;
    for (Value year = most / UNIT; year > 9; year /= 10) year_digits++;
    Value numbers[3] = {}, &year = numbers[0], &month = numbers[1], &day = numbers[2];
    std::function<void(size_t, size_t)> read = [&](size_t next, size_t from) {
        if (next == parts.size()) {
            bool is_real = 1 <= month && month <= 12 && 1 <= day && day <= days_in(year, month);
            if (is_real && least <= year * UNIT && year * UNIT <= most && from > end)
                end = from, last = (year * 100 + month) * 100 + day;
            return;
        }
        const DatePart &part = parts[next];
        if (!part.sign.empty()) {
            if (text.compare(from, part.sign.size(), part.sign) == 0) read(next + 1, from + part.sign.size());
            return;
        }
        size_t widest = part.place == 0 ? std::max(year_digits, part.width) : 2;
        Value number = 0;
        for (size_t length = 1; length <= widest && is_digit(from + length - 1); length++) {
            numbers[part.place] = number = number * 10 + (text[from + length - 1] - '0');
            bool leaves_a_digit = next + 1 == parts.size() && length < widest && is_digit(from + length);
            if (!leaves_a_digit && (length == part.width || (length > part.width && text[from] != '0')))
                read(next + 1, from + length);
        }
    };
    read(0, at);
    require(end > at);
    at = end;
}

void number(Value least, Value most, int places, size_t width, bool is_a_digit) {
    bool is_negative = comes("-");
    size_t start = at += is_negative;
    for (last = 0; is_digit(at) && !(is_a_digit && at > start); at++)
        require(at - start < 25), last = last * 10 + (text[at] - '0') * UNIT;
    width = std::max<size_t>(width, 1);
    require(at - start == width || (at - start > width && text[start] != '0'));
    if (places > 0 && comes(".") && is_digit(at + 1))
        for (Value step = UNIT; is_digit(++at);) require(places-- > 0), last += (text[at] - '0') * (step /= 10);
    require(last > 0 || !is_negative);
    if (is_negative) last = -last;
    require(least <= last && last <= most);
}

void separator() {
    if (at > 0 && text[at - 1] != '\n') choice({" "});
}

void item(const std::string &name, Column &column, Kind kind, bool is_distinct, int order, Reading pieces) {
    size_t start = at;
    pieces();
    std::string word = text.substr(start, at - start);
    auto key = kind == WORD ? std::make_pair(Value(0), word) : std::make_pair(last, std::string());
    if (kind != NUMBER) last = UNIT * std::count_if(word.begin(), word.end(), starts_a_letter);
    values[name] = last;
    require(!is_distinct || column.seen.insert(key).second);
    if (order && !column.numbers.empty()) {
        auto before = std::make_pair(column.numbers.back(), column.word);
        require(order > 0 ? before <= key : before >= key);
    }
    column.numbers.push_back(key.first), column.word = key.second;
}

void times(Value least, Value most, const std::string &sentinel, bool is_distinct, Reading each) {
    require(most >= std::max<Value>(least, 0));
    std::set<std::string> seen;
    auto round = [&] {
        size_t start = at;
        require(sentinel.empty() || !comes(sentinel));
        each();
        require(!is_distinct || seen.insert(text.substr(start, at - start)).second);
    };
    Value outer = values["index"];
    for (Value index = UNIT; index <= most; index += UNIT) {
        values["index"] = index;
        if (index <= least) round();
        else if (!attempt(round)) break;
    }
    values["index"] = outer;
}

void repeat(Value least, Value most, const std::string &sentinel, bool is_distinct, Reading each) {
    size_t outer = held;
    held = 0;
    times(least, most, sentinel, is_distinct, each);
    held = outer;
}

void row(Value least, Value most, bool is_joined, Reading each) {
    times(least, most, "", false, [&] {
        if (!is_joined || values["index"] == UNIT) separator();
        size_t found = place_among(once), length = next_letter().size();
        if (found == std::string::npos) return each();
        once.erase(found, length), at += length;
    });
}

void rows(Value count, Reading each) {
    for (require(count >= 0); count > 0; count -= UNIT) each(), choice({"\n"});
}

void list(const std::string &needed_once, Reading read) {
    once = needed_once;
    read();
    require(once.empty());
}

void graph(Column &from, Column &to, Value least, Value most, bool is_directed, bool is_connected, bool is_tree, bool is_acyclic) {
    std::map<Value, std::set<Value>> onward;
    std::map<Value, int> entries;
    for (size_t edge = 0; edge < to.numbers.size(); edge++) {
        Value a = from.numbers[edge], b = to.numbers[edge];
        require(a != b && onward[a].insert(b).second);
        if (!is_directed) onward[b].insert(a);
        entries[b]++;
    }
    size_t nodes = (most - least) / UNIT + 1;
    require(!is_tree || to.numbers.size() + 1 == nodes);
    // A walk from the first node reaches them all; or from those that nothing leads to, all the edges.
    std::vector<Value> stack;
    std::set<Value> reached = {least};
    if (is_connected) stack.push_back(least);
    for (auto &node : onward)
        if (is_acyclic && !entries.count(node.first)) stack.push_back(node.first);
    size_t walked = 0;
    while (!stack.empty()) {
        Value node = stack.back();
        stack.pop_back();
        for (Value next : onward[node])
            if (walked++, is_acyclic ? --entries[next] == 0 : reached.insert(next).second) stack.push_back(next);
    }
    require((!is_connected || reached.size() == nodes) && (!is_acyclic || walked == to.numbers.size()));
}

void validate();

int main() {
    std::ostringstream all;
    all << std::cin.rdbuf();
    text = all.str();
    if (attempt(validate)) return 42;
    std::cerr << "line " << 1 + std::count(text.begin(), text.begin() + furthest, '\n') << " does not fit the description\n";
    return 43;
}
