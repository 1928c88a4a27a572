
void validate() {
    bool is_open[7][7] = {};
    for (int row = 1; row <= 5; row++)
        for (int column = 1; column <= 5; column++) is_open[row][column] = !number(0, 1, column < 5 ? ' ' : '\n');
    // The walks of each length in turn. The first to reach the goal are the shortest paths.
    std::vector<std::vector<long long>> walks(7, std::vector<long long>(7));
    walks[1][1] = is_open[1][1];
    for (int steps = 0; steps < 25 && !walks[5][5]; steps++) {
        auto before = walks;
        for (int r = 1; r <= 5; r++)
            for (int c = 1; c <= 5; c++)
                walks[r][c] = is_open[r][c] * (before[r - 1][c] + before[r + 1][c] + before[r][c - 1] + before[r][c + 1]);
    }
    require(walks[5][5] == 1, "exactly one shortest path");
}
