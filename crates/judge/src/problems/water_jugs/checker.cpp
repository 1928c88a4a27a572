
// Any legal plan is right if either jug holds the target at its end, so each plan is replayed.
Outcome judge(const std::string &input, const std::string &output, const std::string &) {
    const std::vector<std::string> all = words(output);
    size_t read = 0;
    auto next = [&]() { return read < all.size() ? all[read++] : std::string(); };
    auto next_jug = [&]() {
        std::string word = next();
        return word == "A" ? 0 : word == "B" ? 1 : -1;
    };

    std::istringstream puzzles(input);
    long long capacity[2], target;
    for (int number = 1; puzzles >> capacity[0] >> capacity[1] >> target; number++) {
        const std::string puzzle = "puzzle " + std::to_string(number) + ": ";
        long long level[2] = {0, 0}, moves = 0;
        for (std::string verb; (verb = next()) != "success"; moves++) {
            if (verb.empty()) return {WRONG_ANSWER, puzzle + "the output ends with no success"};
            int jug = next_jug();
            if (jug >= 0 && verb == "fill") {
                level[jug] = capacity[jug];
            } else if (jug >= 0 && verb == "empty") {
                level[jug] = 0;
            } else if (jug >= 0 && verb == "pour" && next_jug() == 1 - jug) {
                long long poured = std::min(level[jug], capacity[1 - jug] - level[1 - jug]);
                level[jug] -= poured;
                level[1 - jug] += poured;
            } else {
                return {WRONG_ANSWER, puzzle + "move " + std::to_string(moves + 1) + " is not a move"};
            }
        }
        if (level[0] != target && level[1] != target)
            return {WRONG_ANSWER, puzzle + "after move " + std::to_string(moves) + " the jugs hold " +
                                      std::to_string(level[0]) + " and " + std::to_string(level[1]) +
                                      "; neither is " + std::to_string(target)};
    }
    if (read < all.size()) return {WRONG_ANSWER, "the output goes on after the last puzzle"};

    const std::vector<std::string> proper = {"fill A",   "fill B",   "empty A", "empty B",
                                             "pour A B", "pour B A", "success"};
    for (const std::string &line : lines(output))
        if (std::find(proper.begin(), proper.end(), line) == proper.end())
            return {PRESENTATION_ERROR, "each line must be one move, with single spaces"};
    return {ACCEPTED, "every plan reaches its target"};
}
