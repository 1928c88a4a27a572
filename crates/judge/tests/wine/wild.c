/* Misbehaves in the way that its first argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <winternl.h>

/* By a local array, since after endless recursion Wine has no stack left to report it with. */
static int overflow(void) {
    volatile char local[64 << 20];
    return local[0] = 1;
}

/* Puts a handle to its output in the judge's own process, where the end of the job cannot close it. */
static int leave_output_open(void) {
    PROCESS_BASIC_INFORMATION own;
    HANDLE self = GetCurrentProcess(), copy;
    NtQueryInformationProcess(self, ProcessBasicInformation, &own, sizeof own, 0);
    HANDLE judge = OpenProcess(PROCESS_DUP_HANDLE, FALSE, own.InheritedFromUniqueProcessId);
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    return DuplicateHandle(self, output, judge, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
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
    if (IS("leave-open") && leave_output_open()) puts("kept");
    if (IS("sleep")) Sleep(INFINITE);
    while (IS("spin")) zero++;
    while (IS("flood")) puts("1 2 3 4 5 6 7 8 9");
    for (; IS("hog"); Sleep(1)) memset(malloc(1 << 20), 1, 1 << 20);
    if (IS("pointer")) *(volatile int *)0 = 1;
    if (IS("divide")) return count / zero;
    if (IS("overflow")) return overflow();
    return IS("exit") ? 3 : 0;
}
