/* Counts each loop's rounds from 0.15 s to 0.3 s of CPU time. No header is included, since the
   program may use a header's names for its own things. */
#define JUDGE_QUOTE(text) #text
#define JUDGE_SYMBOL(prefix, name) __asm__(JUDGE_QUOTE(prefix) #name)
extern long judge_clock(void) JUDGE_SYMBOL(__USER_LABEL_PREFIX__, clock);
extern long judge_write(int, const void *, __SIZE_TYPE__) JUDGE_SYMBOL(__USER_LABEL_PREFIX__, write);
extern void judge_exit(int) JUDGE_SYMBOL(__USER_LABEL_PREFIX__, _exit);
#ifdef _WIN32
#define JUDGE_MILLISECOND 1
#else
#define JUDGE_MILLISECOND 1000
#endif

static void judge_round(int line) {
    enum { LINES = 10000 };
    static long rounds[LINES], calls, now;
    char report[64];
    int fewest = 0, other;
    if (++calls % 256 == 0) now = judge_clock() / JUDGE_MILLISECOND;
    if (now >= 150 && line < LINES) rounds[line]++;
    if (now < 300) return;
    for (other = 1; other < LINES; other++)
        if (rounds[other] && (!fewest || rounds[other] < rounds[fewest])) fewest = other;
    if (fewest) judge_write(2, report, __builtin_sprintf(report, "\nendless loop on line %d\n", fewest));
    judge_exit(0);
}
