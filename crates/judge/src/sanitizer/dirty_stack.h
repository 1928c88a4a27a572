/* Fills the stack with the byte JUDGE_FILL before main starts. It is linked with --wrap=main. */
#ifdef __cplusplus
extern "C" {
#endif
int __real_main(int, char **, char **);

/* Every unit of the program gets this header, and the linker keeps one copy of what is weak. */
__attribute__((weak)) int __wrap_main(int count, char **words, char **variables) {
    unsigned size = 1 << 18;
    {
        /* An array of variable length is freed with its block, so main's variables take its place. */
        volatile char stack[size];
        while (size) stack[--size] = JUDGE_FILL;
    }
    return __real_main(count, words, variables);
}
#ifdef __cplusplus
}
#endif
