#include "../fast_io.h"
int main() {
    for (long long cases = next_number(); cases--;) {
        int a[5], b[5], degree[7] = {}, score = 0;
        for (int i = 0; i < 5; i++) degree[a[i] = next_number()]++, degree[b[i] = next_number()]++;
        for (int i = 0; i < 5; i++) score += degree[a[i]] * degree[b[i]];  // second Zagreb index
        out.put(score == 16   ? "n-hexane\n"
                : score == 18 ? "2-methylpentane\n"
                : score == 19 ? "3-methylpentane\n"
                : score == 21 ? "2,3-dimethylbutane\n"
                              : "2,2-dimethylbutane\n");
    }
}
