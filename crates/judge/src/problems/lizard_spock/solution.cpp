#include "../fast_io.h"
// Plays one common period of the two cycles and scales it.
int main() {
    const int beats[5] = {0b01100, 0b01001, 0b10010, 0b10100, 0b00011};
    long long rounds = next_number(), na = next_number(), nb = next_number();
    vector<char> a(na), b(nb);
    for (int i = 0; i < na; i++) a[i] = next_number();
    for (int j = 0; j < nb; j++) b[j] = next_number();
    long long common = na;
    for (long long other = nb; other;) swap(common %= other, other);
    long long period = na / common * nb, rest = rounds % period, sa = 0, sb = 0, rest_a = 0, rest_b = 0;
    for (long long k = 0, i = 0, j = 0; k <= min(period - 1, rounds); k++) {
        if (k == rest) rest_a = sa, rest_b = sb;
        sa += beats[int(a[i])] >> b[j] & 1, sb += beats[int(b[j])] >> a[i] & 1;
        if (++i == na) i = 0;
        if (++j == nb) j = 0;
    }
    out.number(rounds / period * sa + rest_a), out.put(' ');
    out.number(rounds / period * sb + rest_b), out.put('\n');
}
