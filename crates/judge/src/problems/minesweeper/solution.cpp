#include "../fast_io.h"
int main() {
    int height = next_number(), width = next_number(), stride = width + 2;
    vector<char> mine(size_t(height + 2) * stride);
    for (int r = 1; r <= height; r++)
        for (int c = 1; c <= width; c++) mine[size_t(r) * stride + c] = next_visible() == '*';
    vector<char> column(stride);
    for (int r = 1; r <= height; r++) {
        const char *row = &mine[size_t(r) * stride];
        for (int c = 0; c < stride; c++) column[c] = row[c - stride] + row[c] + row[c + stride];
        char *line = out.room(width + 1);
        for (int c = 1; c <= width; c++)
            line[c - 1] = row[c] ? '*' : '0' + column[c - 1] + column[c] + column[c + 1];
        line[width] = '\n', out.used += width + 1;
    }
}
