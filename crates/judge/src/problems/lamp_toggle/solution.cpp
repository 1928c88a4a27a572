#include "../fast_io.h"
static uint64_t lit[1 << 16];
int main() {
    for (long long n = next_number(); n--;) {
        uint64_t millionths = next_number() * 1000000, at = 0;
        millionths += next_number();
        for (long long t = next_number(); t--;) {
            uint64_t lamp = (at += millionths) / 1000000;
            lit[lamp / 64] ^= 1ull << lamp % 64;
        }
    }
    int word = 0;
    while (!lit[word]) word++;
    out.number(word * 64 + __builtin_ctzll(lit[word])), out.put('\n');
}
