// The checker below is called as `checker INPUT OUTPUT ANSWER`, and ends with 0 for a right output.
// Before its `main` starts, this puts the judge's arguments in that order.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void adapt_to_the_judge(int argc, char **argv) {
    if (argc < 4) _exit(3);
    char *answer = argv[2];
#ifdef KATTIS
    // The output comes on standard input, the third argument is a folder, and 42 means right.
    static char output[4096], message[4096];
    snprintf(output, sizeof output, "%s/output", argv[3]);
    snprintf(message, sizeof message, "%s/judgemessage.txt", argv[3]);
    FILE *copy = fopen(output, "wb");
    if (!copy) _exit(3);
    for (int byte; (byte = getchar()) != EOF;) putc(byte, copy);
    fclose(copy);
    int status = -1;
    if (fork() != 0) {
        wait(&status);
        remove(output);
        _exit(!WIFEXITED(status) || WEXITSTATUS(status) == 3 ? 3 : WEXITSTATUS(status) == 0 ? 42 : 43);
    }
    if (!freopen(message, "w", stderr)) _exit(3);
    argv[3] = output;
#endif
    argv[2] = argv[3], argv[3] = answer;
}

