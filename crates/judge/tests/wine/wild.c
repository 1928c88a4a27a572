/* Misbehaves in the way that its first argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* By a local array, since after endless recursion Wine has no stack left to report it with. */
static int overflow(void) {
    volatile char local[64 << 20];
    return local[0] = 1;
}

int main(int count, char **words) {
    volatile int zero = 0;
#define IS(way) (strcmp(words[1], way) == 0)
    if (IS("parent") || IS("orphan")) {
        char command[999];
        STARTUPINFOA start = {sizeof start};
        PROCESS_INFORMATION child;
        sprintf(command, "\"%s\" sleep %s", words[0], words[2]);
        CreateProcessA(0, command, 0, 0, TRUE, 0, 0, 0, &start, &child);
        Sleep(IS("parent") ? INFINITE : 200);
    }
    if (IS("hold")) {
        /* As a virus scanner does, it keeps a file to itself for a while. */
        CreateFileA(words[2], GENERIC_READ, 0, 0, OPEN_EXISTING, 0, 0);
        fclose(fopen("held", "w"));
        Sleep(2500);
    }
    for (int at = 2; IS("echo") && at < count; at++) printf("<%s>", words[at]);
    if (IS("sleep")) Sleep(INFINITE);
    while (IS("spin")) zero++;
    while (IS("flood")) puts("1 2 3 4 5 6 7 8 9");
    for (; IS("hog"); Sleep(1)) memset(malloc(1 << 20), 1, 1 << 20);
    if (IS("pointer")) *(volatile int *)0 = 1;
    if (IS("divide")) return count / zero;
    if (IS("overflow")) return overflow();
    return IS("exit") ? 3 : 0;
}
