
/* Makes the probes stand in for the sanitizers. They then log nothing, and stop the program at its
   first fault with a line in UBSan's form: `FILE:LINE: runtime error: FAULT`. A crash, which a plain
   build shows too, has `stopped` in place of `runtime error`. */

/* The line of each site. They are defined after the source. */
extern const unsigned short judge_step_lines[], judge_place_lines[];

static struct {
    const char *stack_start;
    long stack;
    int site;
} judge_checks;

static void judge_fail(const char *kind, unsigned line, const char *fault) {
    fprintf(stderr, "%s:%u: %s: %s\n", __BASE_FILE__, line, kind, fault);
    fflush(stderr);
    judge_exit(1);
}

static void judge_stopped(const char *cause) { judge_fail("stopped", judge_step_lines[judge_checks.site], cause); }

static void judge_signalled(int number) { judge_stopped(number == 11 ? "SEGV" : number == 8 ? "FPE" : "ABRT"); }

__attribute__((constructor(101))) static void judge_start_checks(void) {
    const char *fill = judge_getenv("JUDGE_FILL"), *stack = judge_getenv("JUDGE_STACK");
    if (fill) sscanf(fill, "%ld", &judge_.fill);
    if (stack) sscanf(stack, "%ld", &judge_checks.stack);
    judge_checks.stack_start = (const char *)__builtin_frame_address(0);
    /* An abort is 22 on Windows. */
    judge_signal(6, judge_signalled), judge_signal(22, judge_signalled);
    judge_signal(8, judge_signalled), judge_signal(11, judge_signalled);
}

static void judge_check_step(int site) {
    judge_checks.site = site;
    judge_.steps++, judge_.depth++;
    if (judge_checks.stack && judge_checks.stack_start - (const char *)&site > judge_checks.stack)
        judge_stopped(judge_.depth > 100 ? "stack-overflow by recursion" : "stack-overflow");
}

static void judge_check_index(int site, long long index, long long length, int spare) {
    if (length < 0 || (index >= 0 && index < length + spare)) return;
    judge_put("index "), judge_put_signed(index);
    judge_put(" out of bounds for ["), judge_put_signed(length), judge_put("]");
    judge_fail("runtime error", judge_place_lines[site], judge_.text);
}

static void *judge_filled(void *at, unsigned long bytes) {
    /* Touching all of a huge block would count against the memory. */
    if (at) __builtin_memset(at, (int)judge_.fill, bytes < 1 << 24 ? bytes : 1 << 24);
    return judge_remember(at, bytes);
}

static long long judge_leave(long long value) { return judge_.depth--, value; }

#undef judge_malloc
#define judge_malloc(bytes) ({ __SIZE_TYPE__ judge_bytes = (bytes); judge_filled(__builtin_malloc(judge_bytes), judge_bytes); })
#define judge_main() ((void)0)
#define judge_begin judge_check_step
#define judge_end(site, may_print) ((void)judge_leave(0))
#define judge_outcome(site, outcome) judge_leave(outcome)
#define judge_passed(site, value) judge_leave(value)
#define judge_check judge_check_index
#define judge_index(site, index, length) judge_check_index(site, index, length, 0)

/* GCC can check arithmetic for any system, and lacks only the library that reports it. These are
   the functions that its checks call, with the records that they pass. */
struct judge_type { unsigned short kind, width; char name[1]; };
struct judge_operation { const char *file; unsigned line, column; const struct judge_type *type; };

/* One that is wider than a pointer is passed by its address. */
static void judge_put_operand(const struct judge_type *type, void *operand) {
    unsigned bits = 1u << (type->width >> 1);
    if (bits > 8 * sizeof operand) judge_put_signed(*(long long *)operand);
    else judge_put_signed(bits == 32 ? (int)(__SIZE_TYPE__)operand : (long long)(__SIZE_TYPE__)operand);
}

static void judge_overflow(const struct judge_operation *at, void *left, const char *sign, void *right) {
    judge_put("signed integer overflow: "), judge_put_operand(at->type, left), judge_put(sign);
    judge_put_operand(at->type, right), judge_put(" cannot be represented in type "), judge_put(at->type->name);
    judge_fail("runtime error", at->line, judge_.text);
}

#define JUDGE_HANDLER(name, ...) \
    void judge_on_##name(const struct judge_operation *, void *, void *) JUDGE_IMPORT(__ubsan_handle_##name); \
    void judge_on_##name(const struct judge_operation *at, void *left, void *right) { __VA_ARGS__; }
JUDGE_HANDLER(add_overflow, judge_overflow(at, left, " + ", right))
JUDGE_HANDLER(sub_overflow, judge_overflow(at, left, " - ", right))
JUDGE_HANDLER(mul_overflow, judge_overflow(at, left, " * ", right))
JUDGE_HANDLER(negate_overflow, judge_overflow(at, 0, " - ", left))
JUDGE_HANDLER(divrem_overflow, judge_fail("runtime error", at->line, "division by zero"))
JUDGE_HANDLER(missing_return, judge_fail("runtime error", at->line, "the end of a value-returning function"))
