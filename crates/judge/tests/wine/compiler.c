/* Stands in for a Windows g++, since none can be installed under Wine. It notes its arguments, and
   gives a program that was cross-compiled beforehand. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

int wmain(int count, wchar_t **words) {
    FILE *notes = fopen("arguments.txt", "a");
    for (int at = 1; at < count; at++) {
        if (words[at][0] == '-') fprintf(notes, "%ls\n", words[at]);
        if (wcscmp(words[at], L"-o") == 0) CopyFileW(L"built.exe", words[at + 1], FALSE);
    }
    return 0;
}
