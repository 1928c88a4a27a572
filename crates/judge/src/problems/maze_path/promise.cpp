// There is exactly one shortest path. The walks of each length are counted, until some arrive.
std::vector<std::vector<long long>> walls(SIDE + 2, std::vector<long long>(SIDE + 2)), walks = walls;
for (int cell = 0; cell < SIDE * SIDE; cell++) in >> walls[1 + cell / SIDE][1 + cell % SIDE];
walks[1][1] = !walls[1][1];
for (int steps = 0; steps < SIDE * SIDE && !walks[SIDE][SIDE]; steps++) {
    auto before = walks;
    for (int r = 1; r <= SIDE; r++)
        for (int c = 1; c <= SIDE; c++)
            walks[r][c] = !walls[r][c] * (before[r - 1][c] + before[r + 1][c] + before[r][c - 1] + before[r][c + 1]);
}
require(walks[SIDE][SIDE] == 1);
