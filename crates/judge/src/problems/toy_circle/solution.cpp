#include "../fast_io.h"
int main() {
    int toys = next_number(), moves = next_number(), at = 0;
    vector<char> facing(toys);
    vector<array<char, 11>> names(toys);
    for (int i = 0; i < toys; i++) {
        facing[i] = next_number();
        int n = 0;
        for (int c = next_visible(); c > ' '; c = next_byte()) names[i][n++] = c;
    }
    while (moves--) {
        int side = next_number(), count = next_number();
        at += facing[at] == side ? toys - count : count;
        if (at >= toys) at -= toys;
    }
    out.put(names[at].data()), out.put('\n');
}
