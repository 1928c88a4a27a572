/* The log of a traced C or C++ program. `trace/log.rs` describes its records.
   Only <stdio.h> is included, since the program may use another header's names for its own things.
   All of it builds as C89 and as C++98, with GNU's extensions. */
#include <stdio.h>

#define JUDGE_QUOTE(text) #text
#define JUDGE_SYMBOL(prefix, name) __asm__(JUDGE_QUOTE(prefix) #name)
#define JUDGE_IMPORT(name) JUDGE_SYMBOL(__USER_LABEL_PREFIX__, name)
extern char *judge_getenv(const char *) JUDGE_IMPORT(getenv);
extern void *judge_signal(int, void (*)(int)) JUDGE_IMPORT(signal);
extern int judge_raise(int) JUDGE_IMPORT(raise);
extern void judge_exit(int) JUDGE_IMPORT(_exit);
#ifdef _WIN32
extern int judge_setmode(int, int) JUDGE_IMPORT(_setmode);
#endif

enum { JUDGE_PART, JUDGE_USE, JUDGE_SET, JUDGE_WATCH, JUDGE_KEY, JUDGE_DECLARE, JUDGE_SCAN };
enum { JUDGE_SITES = 1 << 14, JUDGE_DEEPEST = 1 << 15, JUDGE_ARRAYS = 1021, JUDGE_ITEMS = 12, JUDGE_LONGEST = 160 };
/* The run is stopped once the library has gone through so many items, which takes about a second. */
enum { JUDGE_MOST_SCANNED = 1 << 29 };

/* Writes the value that takes so many bytes at an address. Gives how many items it has, or -1. */
typedef long (*judge_writer)(const void *, unsigned long);

static struct {
    FILE *log;
    long first, logged, stop, mark, room, fill, steps, depth, in, out;
    int is_in_main, is_logging, has_strayed, watched;
    /* The records that are whole end at `whole`, and the value being written starts at `value`. */
    int used, whole, value;
    char text[1 << 16];
    long long scanned, counts[JUDGE_SITES];
    /* The arrays that have become pointers, by their addresses. */
    struct { const char *at; unsigned long bytes; long step; } arrays[JUDGE_ARRAYS];
    struct { int site, watched, is_logging; } open[JUDGE_DEEPEST];
    struct { int site; const void *at; unsigned long bytes; judge_writer write; } watch[JUDGE_DEEPEST];
} judge_;

/* C++'s streams have buffers of their own. */
#ifndef JUDGE_STREAMS
static void judge_settle_streams(long *in) { (void)in; }
#endif

static void judge_put(const char *text) {
    while (*text && judge_.used < (int)sizeof judge_.text - 1) judge_.text[judge_.used++] = *text++;
}

static void judge_put_unsigned(unsigned long long number) {
    char digits[24], *first = digits + 23;
    *first = 0;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    judge_put(first);
}

static void judge_put_signed(long long number) {
    if (number < 0) judge_put("-");
    judge_put_unsigned(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}

static void judge_field(long long number) {
    judge_put("\t");
    judge_put_signed(number);
}

static void judge_flush(void) {
    judge_.room -= (long)fwrite(judge_.text, 1, judge_.whole, judge_.log);
    fflush(judge_.log);
    judge_.used = judge_.whole = 0;
}

static void judge_commit(void) {
    judge_put("\n");
    judge_.whole = judge_.used;
    if (judge_.used > (int)sizeof judge_.text / 2) judge_flush();
}

static void judge_record(const char *kind, long long number) {
    judge_put(kind);
    judge_field(number);
    judge_commit();
}

/* Whether a number still has the rubbish that its declaration gave it. That is written as `!`. */
static int judge_is_unset(const void *at, unsigned long bytes) {
    while (bytes && judge_.fill && ((const unsigned char *)at)[bytes - 1] == judge_.fill) bytes--;
    if (!bytes) judge_put("!");
    return !bytes;
}

static void judge_put_bool(int value) { judge_put(value ? "true" : "false"); }

/* With the fewest digits that tell it from its neighbours. */
static void judge_put_real(double value, int is_float) {
    char digits[40];
    double again = 0;
    int count = is_float ? 6 : 15;
    do sscanf((sprintf(digits, "%.*g", count, value), digits), "%lf", &again);
    while ((is_float ? (float)again : again) != value && ++count <= 17);
    judge_put(digits);
}
static void judge_put_float(float value) { judge_put_real(value, 1); }
static void judge_put_double(double value) { judge_put_real(value, 0); }

static void judge_put_letter(char letter) {
    char text[8] = {0};
    text[0] = letter;
    if (letter >= 0 && letter < ' ') sprintf(text, "\\%o", letter);
    judge_put(letter == '\n' ? "\\n" : letter == '\t' ? "\\t" : letter == '\r' ? "\\r" : text);
}

static void judge_put_char(char letter) {
    if (letter & 0x80) {
        judge_put_signed(letter);
        return;
    }
    judge_put("'");
    judge_put_letter(letter);
    judge_put("'");
}

static void judge_put_text(const char *text, unsigned long length) {
    unsigned long at;
    judge_put("\"");
    for (at = 0; at < length && at < JUDGE_LONGEST; at++) judge_put_letter(text[at]);
    judge_put(at < length ? "..." : "\"");
}

static long judge_write_chars(const void *at, unsigned long bytes) {
    const char *text = (const char *)at;
    /* A string that is counted from 1 has nothing in place 0. */
    unsigned long length = bytes > 1 && !text[0] && text[1];
    if (judge_is_unset(at, bytes)) return -1;
    while (length < bytes && text[length] && (unsigned char)text[length] != judge_.fill) length++;
    judge_put_text(text, length);
    return (long)length;
}

/* A `const char *` is nearly always a literal. Other pointers may point anywhere. */
static long judge_write_literal(const void *at, unsigned long bytes) {
    const char *text = *(const char *const *)at;
    unsigned long length = 0;
    if (judge_is_unset(at, bytes)) return -1;
    while (text && length <= JUDGE_LONGEST && text[length]) length++;
    if (text) judge_put_text(text, length);
    else judge_put("NULL");
    return -1;
}

/* Whether there is room for the item with this index, which is then to be written. */
static int judge_item(long index) {
    if (index) judge_put(", ");
    if (index < JUDGE_ITEMS && judge_.used - judge_.value < JUDGE_LONGEST) return 1;
    judge_put("...");
    return 0;
}

static void judge_log_value(const char *kind, int site, const void *at, unsigned long bytes, judge_writer write) {
    int is_unset;
    judge_put(kind);
    judge_field(site);
    judge_field((long long)(__SIZE_TYPE__)at);
    judge_put("+");
    judge_put_unsigned(bytes);
    judge_put("\t");
    judge_.value = judge_.used;
    judge_field(write ? write(at, bytes) : -1);
    is_unset = judge_.text[judge_.value] == '!';
    judge_commit();
    /* As the length of an array, it would leave no stack on which to handle the crash. */
    if (is_unset) judge_flush();
}

static void judge_touch(int mode, int site, const void *at, unsigned long bytes, judge_writer write) {
    judge_log_value("u", site, at, bytes, mode == JUDGE_USE || mode == JUDGE_WATCH ? write : 0);
    if ((mode == JUDGE_SET || mode == JUDGE_WATCH) && judge_.watched < JUDGE_DEEPEST) {
        int last = judge_.watched++;
        judge_.watch[last].site = site, judge_.watch[last].at = at;
        judge_.watch[last].bytes = bytes, judge_.watch[last].write = write;
    }
}

/* Logs the first index outside its array, and each one in a step that is logged. */
static void judge_check(int site, long long index, long long length, int spare) {
    if (length < 0 || (index >= 0 && index < length + spare)) return;
    if (judge_.has_strayed && !judge_.is_logging) return;
    judge_.has_strayed = 1;
    judge_put("x");
    judge_field(site), judge_field(judge_.steps), judge_field(index), judge_field(length);
    judge_commit();
    judge_flush();
}

/* Remembers how large an array is, for the pointers to its start. 0 bytes say that it is not known. */
static void *judge_remember(const void *at, unsigned long bytes) {
    int slot = (int)((__SIZE_TYPE__)at % JUDGE_ARRAYS);
    judge_.arrays[slot].at = (const char *)at;
    judge_.arrays[slot].bytes = bytes;
    judge_.arrays[slot].step = judge_.steps;
    return (void *)at;
}

/* The length of the array that starts at a pointer, if `index` is outside it. Otherwise -1. */
static long long judge_length_at(const void *pointer, unsigned long item, long long index) {
    const char *at = (const char *)pointer;
    int slot = (int)((__SIZE_TYPE__)at % JUDGE_ARRAYS), other;
    long long length = item ? (long long)(judge_.arrays[slot].bytes / item) : 0;
    /* What has room for just one item may be the first row of a larger array. */
    if (judge_.arrays[slot].at != at || length < 2 || (index >= 0 && index < length)) return -1;
    /* That array may be gone, and a later one lie where it did. */
    for (other = 0; other < JUDGE_ARRAYS; other++) {
        const char *start = judge_.arrays[other].at;
        if (start < at && at < start + judge_.arrays[other].bytes && judge_.arrays[other].step >= judge_.arrays[slot].step) return -1;
    }
    return length;
}

/* The library may be given a part of an array that is then used as a whole, as `&grid[0][0]` is. */
static void judge_hand_over(int mode, const void *at, unsigned long bytes) {
    if (mode != JUDGE_PART) judge_remember(at, mode == JUDGE_WATCH ? 0 : bytes);
}

#define judge_malloc(bytes) ({ __SIZE_TYPE__ judge_bytes = (bytes); judge_remember(__builtin_malloc(judge_bytes), judge_bytes); })
#define judge_realloc(at, bytes) \
    ({ __SIZE_TYPE__ judge_bytes = (bytes); judge_remember(__builtin_realloc(judge_remember(at, 0), judge_bytes), judge_bytes); })
#define judge_free(at) __builtin_free(judge_remember(at, 0))

static void judge_index(int site, long long index, long long length) {
    if (judge_.is_logging) {
        judge_put("k");
        judge_field(site), judge_field(index);
        judge_commit();
    }
    judge_check(site, index, length, 0);
}

static void judge_positions(void) {
    long in = ftell(stdin), out;
    judge_settle_streams(&in);
    fflush(stdout);
    out = ftell(stdout);
    if (in == judge_.in && out == judge_.out) return;
    judge_.in = in, judge_.out = out;
    if (!judge_.is_logging) return;
    judge_put("p");
    judge_field(in), judge_field(out);
    judge_commit();
}

static void judge_log_counts(void) {
    int site;
    judge_record("c", judge_.steps);
    for (site = 0; site < JUDGE_SITES; site++) {
        if (!judge_.counts[site]) continue;
        judge_put("n");
        judge_field(site), judge_field(judge_.counts[site]);
        judge_commit();
    }
    judge_flush();
}

__attribute__((destructor)) static void judge_finish(void) {
    if (!judge_.log) return;
    judge_positions();
    judge_record("z", judge_.steps);
    judge_log_counts();
}

static void judge_stop(void) {
    judge_record("s", judge_.steps);
    judge_finish();
    judge_exit(0);
}

static void judge_crash(int signal_number) {
    judge_signal(signal_number, 0);
    judge_.used = judge_.whole;
    judge_record("z", judge_.steps);
    judge_log_counts();
    judge_raise(signal_number);
}

static void judge_start(void) {
    /* An illegal instruction, an abort (22 on Windows), an arithmetic fault and a bad address. */
    static const int crashes[] = {4, 6, 22, 8, 11};
    const char *settings = judge_getenv("JUDGE_TRACE");
    int each;
    judge_.log = fopen("judge-trace.log", "wb");
    if (!settings || !judge_.log || !freopen("judge-trace.out", "w", stdout)) judge_exit(1);
    sscanf(settings, "%ld %ld %ld %ld %ld %ld", &judge_.first, &judge_.logged, &judge_.stop, &judge_.mark, &judge_.room, &judge_.fill);
    for (each = 0; each < 5; each++) judge_signal(crashes[each], judge_crash);
#ifdef _WIN32
    /* In text mode, `ftell` takes every line to end in two bytes. */
    judge_setmode(0, 0x8000);
#endif
}

/* Steps count from the start of `main`. Before it, the constructors of a large array could fill the whole trace. */
static void judge_main(void) {
    if (!judge_.log) judge_start();
    judge_.is_in_main = 1;
}

static void judge_begin(int site) {
    long depth = judge_.depth, step;
    if (!judge_.log) judge_start();
    if (!judge_.is_in_main) return;
    if (judge_.steps == judge_.stop || judge_.scanned > JUDGE_MOST_SCANNED) judge_stop();
    step = judge_.steps++;
    if (step >= 1024 && !(step & (step - 1))) judge_log_counts();
    judge_.is_logging = !judge_.counts[site]++ || (step >= judge_.first && step - judge_.first < judge_.logged && judge_.room > 0);
    if (judge_.depth++ >= JUDGE_DEEPEST) {
        judge_.is_logging = 0;
        return;
    }
    judge_.open[depth].site = site;
    judge_.open[depth].watched = judge_.watched;
    judge_.open[depth].is_logging = judge_.is_logging;
    if (!judge_.is_logging) return;
    judge_.in = -1;
    judge_positions();
    judge_put("b");
    judge_field(site), judge_field(step);
    judge_commit();
}

/* `may_print` saves asking the system after every step that is not logged. */
static void judge_end(int site, int may_print) {
    long depth = judge_.depth - 1;
    if (depth < JUDGE_DEEPEST) {
        /* An exception may have left steps open. */
        while (depth >= 0 && judge_.open[depth].site != site) judge_.watched = judge_.open[depth--].watched;
        if (depth < 0) return;
        judge_.is_logging = judge_.open[depth].is_logging;
    }
    if (judge_.is_logging) {
        int each;
        for (each = judge_.open[depth].watched; each < judge_.watched; each++)
            judge_log_value("w", judge_.watch[each].site, judge_.watch[each].at, judge_.watch[each].bytes, judge_.watch[each].write);
        judge_.watched = judge_.open[depth].watched;
        judge_positions();
        judge_record("e", site);
    }
    if (may_print && judge_.mark >= 0 && (judge_positions(), judge_.out > judge_.mark)) judge_stop();
    judge_.depth = depth;
    judge_.is_logging = depth > 0 && depth <= JUDGE_DEEPEST && judge_.open[depth - 1].is_logging;
}

static int judge_outcome(int site, int outcome) {
    if (judge_.is_logging) judge_record("t", outcome);
    judge_end(site, 0);
    return outcome;
}

static long long judge_passed(int site, long long value) {
    judge_end(site, 0);
    return value;
}

#define judge_test(site, begun, test) (begun, judge_outcome(site, test ? 1 : 0))
#define judge_through(site, begun, value) (begun, judge_passed(site, (long long)value))

static void judge_work(int site, long long items) { judge_.counts[site] += items, judge_.scanned += items; }
