#include "../fast_io.h"
int main() {
    vector<char> cells;
    int width = 0;
    for (int c; (c = next_byte()) != EOF;) {
        if (c == '0' || c == '1') cells.push_back(c - '0');
        else if (c == '\n' && !width) width = cells.size();
    }
    int height = cells.size() / width, stride = width + 2;
    vector<char> from((height + 2) * stride, 1);  // 0 open, 1 wall, 2+ the step that entered
    for (int r = 0; r < height; r++) memcpy(&from[(r + 1) * stride + 1], &cells[r * width], width);
    int step[4] = {stride, -stride, 1, -1}, start = stride + 1, goal = height * stride + width;
    int *queue = new int[cells.size()];
    int head = 0, tail = 0;
    from[queue[tail++] = start] = 1;
    while (head < tail && from[goal] < 2) {
        int at = queue[head++];
        for (int d = 0; d < 4; d++)
            if (!from[at + step[d]]) from[queue[tail++] = at + step[d]] = d + 2;
    }
    vector<int> path(1, goal);
    while (path.back() != start) path.push_back(path.back() - step[from[path.back()] - 2]);
    for (int i = path.size(); i--;) {
        out.put('('), out.number(path[i] / stride - 1), out.put(", ");
        out.number(path[i] % stride - 1), out.put(")\n");
    }
}
