#include "../fast_io.h"
// Always pours from one jug into the other until B holds the target; returns the move count.
template <bool print>
long long pour(bool from_a, long long cap_a, long long cap_b, long long target) {
    long long source = 0, sink = 0, moves = 0;
    long long source_cap = from_a ? cap_a : cap_b, sink_cap = from_a ? cap_b : cap_a;
    for (; (from_a ? sink : source) != target; moves++) {
        if (sink == sink_cap) {
            sink = 0;
            if (print) out.put(from_a ? "empty B\n" : "empty A\n");
        } else if (source == 0) {
            source = source_cap;
            if (print) out.put(from_a ? "fill A\n" : "fill B\n");
        } else {
            long long amount = min(source, sink_cap - sink);
            source -= amount, sink += amount;
            if (print) out.put(from_a ? "pour A B\n" : "pour B A\n");
        }
    }
    return moves;
}
int main() {
    for (long long a; (a = next_number()) >= 0;) {
        long long b = next_number(), c = next_number();
        pour<true>(pour<false>(true, a, b, c) < pour<false>(false, a, b, c), a, b, c);
        out.put("success\n");
    }
}
