// For a program that uses `cin` or `cout`.
#include <iostream>

#define JUDGE_STREAMS
static void judge_settle_streams(long *in) {
    // Asking for what is the default changes nothing.
    if (std::ios::sync_with_stdio(true)) return;
    std::cout.flush();
    long own = (long)std::cin.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    if (own >= 0 && own < *in) *in = own;
}
