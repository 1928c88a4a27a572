
// The probes of C++'s values. A type is told by its members, so that no header is needed.
namespace judge_types {

#define JUDGE_HAS(name, ...) \
    template <class T> struct name { \
        template <class U> static char test(char (*)[sizeof(__VA_ARGS__)]); \
        template <class U> static long long test(...); \
        enum { value = sizeof(test<T>(0)) == 1 }; \
    };
JUDGE_HAS(HasItems, typename U::const_iterator *)
JUDGE_HAS(HasLetters, *((typename U::traits_type::char_type *)0) = *((U *)0)->c_str())
JUDGE_HAS(HasKeys, typename U::key_type *)
JUDGE_HAS(HasContainer, typename U::container_type *)
JUDGE_HAS(HasHalves, typename U::first_type *)
JUDGE_HAS(HasFields, typename U::judge_has_fields *)
JUDGE_HAS(IsABit, (((U *)0)->flip(), ((U *)0)->operator bool()))

enum Shape { UNKNOWN, TEXT, SEQUENCE, KEYED, ADAPTOR, PAIR, FIELDS, BIT };

template <class T> struct ShapeOf {
    static const Shape value = HasFields<T>::value      ? FIELDS
                               : HasLetters<T>::value   ? TEXT
                               : HasKeys<T>::value      ? KEYED
                               : HasItems<T>::value     ? SEQUENCE
                               : HasContainer<T>::value ? ADAPTOR
                               : HasHalves<T>::value    ? PAIR
                               : IsABit<T>::value       ? BIT
                                                        : UNKNOWN;
};

// `length` is that of a sequence, and `index` checks a key against it.
struct Single {
    template <class T> static long length(const T &) { return -1; }
    template <class T, class K> static void index(int, const T &, const K &) {}
};

template <class T, Shape = ShapeOf<T>::value> struct Value : Single {
    static long write(const T &) { return judge_put("?"), -1; }
};

template <class T> long write(const T &value) { return Value<T>::write(value); }

template <class Iterator> void write_items(Iterator item, Iterator end, const char *open, const char *close) {
    judge_put(open);
    for (long index = 0; item != end && judge_item(index); ++item, ++index) judge_types::write(*item);
    judge_put(close);
}

#define JUDGE_VALUE(type, put) \
    template <> struct Value<type, UNKNOWN> : Single { \
        static long write(const type &value) { return judge_is_unset(&value, sizeof value) || (put(value), 0), -1; } \
    };
JUDGE_VALUE(bool, judge_put_bool)
JUDGE_VALUE(char, judge_put_char)
JUDGE_VALUE(signed char, judge_put_signed)
JUDGE_VALUE(unsigned char, judge_put_signed)
JUDGE_VALUE(short, judge_put_signed)
JUDGE_VALUE(unsigned short, judge_put_signed)
JUDGE_VALUE(int, judge_put_signed)
JUDGE_VALUE(unsigned, judge_put_unsigned)
JUDGE_VALUE(long, judge_put_signed)
JUDGE_VALUE(unsigned long, judge_put_unsigned)
JUDGE_VALUE(long long, judge_put_signed)
JUDGE_VALUE(unsigned long long, judge_put_unsigned)
JUDGE_VALUE(float, judge_put_float)
JUDGE_VALUE(double, judge_put_double)
JUDGE_VALUE(long double, judge_put_double)

template <class T> long write_array(const void *at, unsigned long bytes) {
    const T *first = (const T *)at;
    return write_items(first, first + bytes / sizeof(T), "[", "]"), (long)(bytes / sizeof(T));
}
template <> inline long write_array<char>(const void *at, unsigned long bytes) { return judge_write_chars(at, bytes); }

template <class T, __SIZE_TYPE__ N> struct Value<T[N], UNKNOWN> : Single {
    static long write(const T (&value)[N]) { return write_array<T>(value, sizeof value); }
    static void index(int site, const T (&)[N], long long key) { judge_check(site, key, N, 0); }
};

template <class T> struct Value<T *, UNKNOWN> : Single {
    static long write(T *) { return judge_put("?"), -1; }
    static void index(int site, T *pointer, long long key) { judge_check(site, key, judge_length_at((const void *)pointer, sizeof(T), key), 0); }
};

template <> inline long Value<const char *, UNKNOWN>::write(const char *text) { return judge_write_literal(&text, sizeof text); }

template <class T> struct Value<T, TEXT> {
    static long length(const T &value) { return (long)value.size(); }
    static long write(const T &value) { return judge_put_text((const char *)value.c_str(), value.size()), length(value); }
    // The place after a string's last letter may be read.
    static void index(int site, const T &value, long long key) { judge_check(site, key, length(value), 1); }
};

template <class T> struct Value<T, SEQUENCE> {
    static long length(const T &value) { return (long)value.size(); }
    static long write(const T &value) { return write_items(value.begin(), value.end(), "[", "]"), length(value); }
    static void index(int site, const T &value, long long key) { judge_check(site, key, length(value), 0); }
};

template <class T> struct Value<T, KEYED> : Single {
    static long write(const T &value) { return write_items(value.begin(), value.end(), "{", "}"), (long)value.size(); }
};

template <class T> struct Value<T, ADAPTOR> : Single {
    struct Opened : T {
        static const typename T::container_type &inside(const T &value) { return value.*&Opened::c; }
    };
    static long write(const T &value) { return judge_types::write(Opened::inside(value)); }
};

template <class T> struct Value<T, PAIR> : Single {
    static long write(const T &value) {
        judge_put("("), judge_types::write(value.first), judge_put(", "), judge_types::write(value.second);
        return judge_put(")"), -1;
    }
};

template <class T> struct Value<T, FIELDS> : Single {
    static long write(const T &value) { return judge_put("{"), value.judge_fields(), judge_put("}"), -1; }
};

template <class T> struct Value<T, BIT> : Single {
    static long write(const T &value) { return judge_put_bool(value), -1; }
};

template <class T> long write_at(const void *at, unsigned long) { return Value<T>::write(*(const T *)at); }

template <class T> struct IsAnArray { enum { value = 0 }; };
template <class T, __SIZE_TYPE__ N> struct IsAnArray<T[N]> { enum { value = 1 }; };

template <class T> void note(int mode, int site, const T &value) {
    if (mode == JUDGE_SCAN) {
        if (Value<T>::length(value) > 0) judge_work(site, Value<T>::length(value));
        return;
    }
    if (mode == JUDGE_DECLARE && __is_pod(T)) __builtin_memset((void *)&value, (int)judge_.fill, sizeof value);
    if (IsAnArray<T>::value) judge_hand_over(mode, (const void *)&value, sizeof value);
    if (judge_.is_logging) judge_touch(mode == JUDGE_DECLARE && !__is_pod(T) ? JUDGE_SET : mode, site, (const void *)&value, sizeof value, write_at<T>);
}

template <class C, class K> void index(int site, const C &container, const K &key) {
    if (judge_.is_logging) {
        judge_put("k"), judge_field(site), judge_put("\t");
        judge_.value = judge_.used;
        judge_types::write(key), judge_commit();
    }
    Value<C>::index(site, container, key);
}

template <class T> T &some();

} // namespace judge_types

template <class T> T &judge_note(int mode, int site, T &value) { return judge_types::note(mode, site, value), value; }

#if __cplusplus >= 201103L
// An item of a `vector<bool>` is a stand-in, which has to outlast its statement to be watched.
template <class T> T judge_note(int mode, int site, T &&value) {
    if (!judge_.is_logging || (mode != JUDGE_SET && mode != JUDGE_WATCH)) return judge_types::note(mode, site, value), static_cast<T &&>(value);
    T *kept = new T(static_cast<T &&>(value));
    return judge_types::note(mode, site, *kept), static_cast<T &&>(*kept);
}
#else
template <class T> const T &judge_note(int mode, int site, const T &value) {
    return judge_types::note(mode == JUDGE_SCAN ? mode : JUDGE_USE, site, value), value;
}
#endif

template <class C, class K>
__decltype(judge_types::some<C>()[judge_types::some<const K>()]) judge_at(int site, C &container, const K &key) {
    return judge_types::index(site, container, key), container[key];
}

// For a struct's own `judge_fields`.
template <class T> void judge_put_field(int index, const char *name, const T &value) {
    if (judge_.used - judge_.value >= 2 * JUDGE_LONGEST) return;
    if (judge_item(index)) judge_put(name), judge_put(": "), judge_types::write(value);
}

template <class Iterator> long judge_distance(Iterator from, Iterator to) {
    long count = 0;
    for (; from != to; ++from) count++;
    return count;
}

// No template can take an array whose length is a variable. `shape` is an expression of its type.
template <class T> void *judge_note_array(int mode, int site, void *at, unsigned long bytes, const T *) {
    if (mode == JUDGE_DECLARE && __is_pod(T)) __builtin_memset(at, (int)judge_.fill, bytes);
    judge_hand_over(mode, at, bytes);
    if (judge_.is_logging) judge_touch(mode == JUDGE_DECLARE && !__is_pod(T) ? JUDGE_SET : mode, site, at, bytes, judge_types::write_array<T>);
    return at;
}
#define judge_note_vla(mode, site, shape, item, ...) \
    (*(__typeof__(shape) *)judge_note_array(mode, site, (void *)&(__VA_ARGS__), sizeof(shape), &item))
static long long judge_checked(int site, long long index, long long length) { return judge_index(site, index, length), index; }
#define judge_at_vla(site, shape, array, index) array[judge_checked(site, index, sizeof(shape) / sizeof(shape[0]))]
