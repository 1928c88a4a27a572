#include "../fast_io.h"
struct Row { int solved, time; char name[16]; };
static inline bool operator<(const Row &x, const Row &y) {
    if (x.solved != y.solved) return x.solved > y.solved;
    return x.time != y.time ? x.time < y.time : strcmp(x.name, y.name) < 0;
}
int main() {
    int problems = next_number(), penalty = next_number();
    vector<Row> rows;
    for (int c; (c = next_visible()) != EOF;) {
        Row row = Row();
        for (int n = 0; c > ' '; c = next_byte()) row.name[n++] = c;
        for (int p = 0; p < problems; p++) {
            bool failed = (c = next_visible()) == '-';
            if (failed) c = next_byte();
            int minute = 0;
            for (; c >= '0' && c <= '9'; c = next_byte()) minute = minute * 10 + c - '0';
            if (c == '(') row.time += next_number() * penalty;
            if (!failed && minute) row.solved++, row.time += minute;
        }
        rows.push_back(row);
    }
    sort(rows.begin(), rows.end());
    for (size_t at = 0; at < rows.size(); at++) {
        const Row &row = rows[at];
        out.put(row.name);
        for (int n = strlen(row.name); n < 10; n++) out.put(' ');
        out.put(' '), out.number(row.solved, 2), out.put(' '), out.number(row.time, 4), out.put('\n');
    }
}
