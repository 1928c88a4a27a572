#include "../fast_io.h"
struct Name { char letters[11]; };
int main() {
    int toys = next_number(), moves = next_number(), at = 0;
    vector<char> facing(toys);
    vector<Name> names(toys);
    for (int i = 0; i < toys; i++) {
        facing[i] = next_number();
        int n = 0;
        for (int c = next_visible(); c > ' '; c = next_byte()) names[i].letters[n++] = c;
    }
    while (moves--) {
        int side = next_number(), count = next_number();
        at += facing[at] == side ? toys - count : count;
        if (at >= toys) at -= toys;
    }
    out.put(names[at].letters), out.put('\n');
}
