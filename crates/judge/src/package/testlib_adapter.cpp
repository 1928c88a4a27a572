// The checker below is called as `checker INPUT OUTPUT ANSWER`, and ends with 0 for a right output.
// Before its `main` starts, this puts the judge's arguments in that order. When it ends, this gives
// its verdict in the judge's form. It starts no other process, since a sandbox may forbid that.
// It needs glibc. Elsewhere, a checker that is already called in the right way does without it.
#if defined __linux__ || defined KATTIS || defined FPS
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int adapter_pipe[2], adapter_report;

static void adapter_finish(int code, void *) {
    fflush(NULL);
    static char said[1024];
    if (read(adapter_pipe[0], said, sizeof said - 1) < 0) said[0] = 0;
    // Only the first line is passed on: Hydro would obey a command at the start of another.
    said[strcspn(said, "\r\n")] = 0;
    bool is_partial = !strncmp(said, "points ", 7) || !strncmp(said, "partially correct ", 18);
    bool is_layout = code == 2 || code == 4 || code == 8;
    bool has_failed = !is_partial && code != 0 && code != 1 && !is_layout;
    const char *opening = has_failed ? "FAIL" : code == 0 ? "ok" : is_layout ? "wrong output format" : "wrong answer";
    if (is_partial) dprintf(adapter_report, "%s\n", said);
    else dprintf(adapter_report, "%s - %s\n", opening, said);
#ifdef KATTIS
    _exit(has_failed ? 3 : code == 0 && !is_partial ? 42 : 43);
#elif defined FPS
    _exit(is_partial ? 1 : is_layout ? 2 : code);
#else
    _exit(code);
#endif
}

__attribute__((constructor(101))) static void adapter_start(int argc, char **argv) {
    if (argc < 4) _exit(3);
    adapter_report = dup(2);
#ifdef KATTIS
    // The output comes on standard input, and the third argument is a folder.
    static char output[4096], message[4096];
    snprintf(output, sizeof output, "%s/output", argv[3]);
    snprintf(message, sizeof message, "%s/judgemessage.txt", argv[3]);
    FILE *copy = fopen(output, "wb");
    if (!copy) _exit(3);
    for (int byte; (byte = getchar()) != EOF;) putc(byte, copy);
    fclose(copy);
    adapter_report = open(message, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    argv[3] = output;
#endif
#if defined KATTIS || defined FPS
    char *answer = argv[2];
    argv[2] = argv[3], argv[3] = answer;
#endif
    if (pipe2(adapter_pipe, O_NONBLOCK) || dup2(adapter_pipe[1], 2) < 0) _exit(3);
    on_exit(adapter_finish, NULL);
}
#endif
