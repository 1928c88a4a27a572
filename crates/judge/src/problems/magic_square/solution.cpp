#include "../fast_io.h"
int main() {
    int n = next_number();
    for (int r = 0; r < n; r++) {
        int high = (r + (n + 1) / 2) % n, low = (r + 1) % n;
        for (int c = 0; c < n; c++) {
            out.number(high * n + low + 1), out.put(c + 1 < n ? ' ' : '\n');
            if (++high == n) high = 0;
            if ((low += 2) >= n) low -= n;
        }
    }
}
