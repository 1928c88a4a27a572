#include <cstdio>
#include <map>
#include <string>
int main() {
    int n, most = 0;
    char w[16];
    std::map<std::string, int> tally;
    std::string best;
    scanf("%d", &n);
    while (n--) {
        scanf("%15s", w);
        tally[w]++;
    }
    for (auto &e : tally)
        if (e.second > most) most = e.second, best = e.first;
    printf("%d\n%s %d\n", (int)tally.size(), best.c_str(), most);
}
