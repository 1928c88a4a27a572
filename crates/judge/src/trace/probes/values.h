
/* The probes of C's values. */
#define JUDGE_WRITERS(name, type, put) \
    static long judge_write_##name(const void *at, unsigned long bytes) { \
        if (!judge_is_unset(at, bytes)) put(*(const type *)at); \
        return -1; \
    } \
    static long judge_list_##name(const void *at, unsigned long bytes) { \
        long index, length = (long)(bytes / sizeof(type)); \
        judge_put("["); \
        for (index = 0; index < length && judge_item(index); index++) judge_write_##name((const type *)at + index, sizeof(type)); \
        judge_put("]"); \
        return length; \
    }
JUDGE_WRITERS(bool, _Bool, judge_put_bool)
JUDGE_WRITERS(char, char, judge_put_char)
JUDGE_WRITERS(byte, unsigned char, judge_put_signed)
JUDGE_WRITERS(short, short, judge_put_signed)
JUDGE_WRITERS(ushort, unsigned short, judge_put_signed)
JUDGE_WRITERS(int, int, judge_put_signed)
JUDGE_WRITERS(uint, unsigned, judge_put_unsigned)
JUDGE_WRITERS(long, long, judge_put_signed)
JUDGE_WRITERS(ulong, unsigned long, judge_put_unsigned)
JUDGE_WRITERS(llong, long long, judge_put_signed)
JUDGE_WRITERS(ullong, unsigned long long, judge_put_unsigned)
JUDGE_WRITERS(float, float, judge_put_float)
JUDGE_WRITERS(double, double, judge_put_double)
JUDGE_WRITERS(ldouble, long double, judge_put_double)

/* The program may define `int` as `long long` before these macros are expanded. */
typedef int judge_int;
typedef unsigned judge_uint;
typedef double judge_double;
typedef long long judge_llong;
typedef unsigned long long judge_ullong;

#define JUDGE_NUMBERS(each) \
    each(_Bool, bool) each(unsigned char, byte) each(short, short) each(unsigned short, ushort) \
    each(judge_int, int) each(judge_uint, uint) each(long, long) each(unsigned long, ulong) \
    each(judge_llong, llong) each(judge_ullong, ullong) each(float, float) each(judge_double, double) \
    each(long double, ldouble)
#define JUDGE_SCALAR(type, name) type: judge_write_##name,
#define JUDGE_ARRAY(type, name) type *: judge_list_##name, const type *: judge_list_##name,
#define JUDGE_IS_ARRAY(place) (!__builtin_types_compatible_p(__typeof__(place), __typeof__(((void)0, place))))
#define JUDGE_WRITER(place) \
    (JUDGE_IS_ARRAY(place) \
         ? _Generic(place, JUDGE_NUMBERS(JUDGE_ARRAY) char *: judge_write_chars, const char *: judge_write_chars, default: (judge_writer)0) \
         : _Generic(place, JUDGE_NUMBERS(JUDGE_SCALAR) char: judge_write_char, const char *: judge_write_literal, default: (judge_writer)0))

#define judge_note(mode, site, ...) \
    (*({ \
        __auto_type judge_place = &(__VA_ARGS__); \
        if (mode == JUDGE_DECLARE) __builtin_memset((void *)judge_place, judge_.fill, sizeof *judge_place); \
        if (JUDGE_IS_ARRAY(*judge_place)) judge_hand_over(mode, (const void *)judge_place, sizeof *judge_place); \
        if (judge_.is_logging) judge_touch(mode, site, (const void *)judge_place, sizeof *judge_place, JUDGE_WRITER(*judge_place)); \
        judge_place; \
    }))

#define judge_at(site, array, index) \
    (*({ \
        __auto_type judge_array = &(array); \
        judge_llong judge_key = (index); \
        judge_index(site, judge_key, JUDGE_IS_ARRAY(*judge_array) \
            ? (judge_llong)(sizeof *judge_array / (sizeof **judge_array + !sizeof **judge_array)) \
            : judge_length_at((const void *)*judge_array, sizeof **judge_array, judge_key)); \
        &(*judge_array)[judge_key]; \
    }))
