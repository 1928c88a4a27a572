// Block-buffered stdin and stdout, as contestants write them: no validation.
#pragma once
#include <bits/stdc++.h>
using namespace std;
#if __cplusplus < 201703L  // Some judges still compile as C++14.
#include <charconv>
#include <experimental/numeric>
#include <experimental/string_view>
using experimental::lcm;
using experimental::string_view;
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
    size_t used = 0;
    void flush() { fwrite(buf, 1, used, stdout), used = 0; }
    char *room(size_t n) {
        if (used + n > sizeof buf) flush();
        return buf + used;
    }
    void put(char c) { *room(1) = c, used++; }
    void put(string_view s) { memcpy(room(s.size()), s.data(), s.size()), used += s.size(); }
    void number(long long value, int width = 0) {
        char digits[24];
        int n = to_chars(digits, digits + 24, value).ptr - digits;
        for (int i = n; i < width; i++) put(' ');
        put(string_view(digits, n));
    }
    ~Out() { flush(); }
} out;
