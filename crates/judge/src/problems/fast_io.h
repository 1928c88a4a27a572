// Block-buffered stdin and stdout, as contestants write them: no validation.
#pragma once
#include <bits/stdc++.h>
#include <stdint.h>
using namespace std;
#if __cplusplus < 201703L  // Some judges, and Dev-C++, have an older standard.
struct Text {
    const char *start;
    size_t length;
    Text(const char *text) : start(text), length(strlen(text)) {}
    Text(const char *text, size_t count) : start(text), length(count) {}
    Text(const string &text) : start(text.data()), length(text.size()) {}
    const char *data() const { return start; }
    size_t size() const { return length; }
};
static inline int write_digits(char *to, long long value) {
    int count = 0;
    do to[count++] = '0' + value % 10;
    while (value /= 10);
    return reverse(to, to + count), count;
}
#else
typedef string_view Text;
static inline int write_digits(char *to, long long value) { return to_chars(to, to + 24, value).ptr - to; }
#endif

static char in_buf[1 << 16], *in_at = in_buf, *in_end = in_buf;
static inline int next_byte() {
    if (in_at == in_end) {
        in_end = (in_at = in_buf) + fread(in_buf, 1, sizeof in_buf, stdin);
        if (in_at == in_end) return EOF;
    }
    return (unsigned char)*in_at++;
}
static inline int next_visible() {
    int c = next_byte();
    while (c != EOF && c <= ' ') c = next_byte();
    return c;
}
// Returns -1 at the end of the input.
static inline long long next_number() {
    int c = next_visible();
    if (c == EOF) return -1;
    long long value = 0;
    for (; c >= '0' && c <= '9'; c = next_byte()) value = value * 10 + c - '0';
    return value;
}

static struct Out {
    char buf[1 << 16];
    size_t used;
    void flush() { fwrite(buf, 1, used, stdout), used = 0; }
    char *room(size_t n) {
        if (used + n > sizeof buf) flush();
        return buf + used;
    }
    void put(char c) { *room(1) = c, used++; }
    void put(Text s) { memcpy(room(s.size()), s.data(), s.size()), used += s.size(); }
    void number(long long value, int width = 0) {
        char digits[24];
        int n = write_digits(digits, value);
        for (int i = n; i < width; i++) put(' ');
        put(Text(digits, n));
    }
    ~Out() { flush(); }
} out;
