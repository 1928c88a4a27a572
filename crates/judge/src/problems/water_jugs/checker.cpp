
struct Plans {
    std::vector<std::string> all;
    size_t read;
    std::string next() { return read < all.size() ? all[read++] : std::string(); }
    int next_jug() {
        std::string word = next();
        return word == "A" ? 0 : word == "B" ? 1 : -1;
    }
};

// Any legal plan is right if either jug holds the target at its end, so each plan is replayed.
Outcome judge(const std::string &input, const std::string &output, const std::string &) {
    Plans plans = {words(output), 0};
    std::istringstream puzzles(input);
    long long capacity[2], target;
    for (int number = 1; puzzles >> capacity[0] >> capacity[1] >> target; number++) {
        const std::string puzzle = "puzzle " + written(number) + ": ";
        long long level[2] = {0, 0}, moves = 0;
        for (std::string verb; (verb = plans.next()) != "success"; moves++) {
            if (verb.empty()) return Outcome(WRONG_ANSWER, puzzle + "the output ends with no success");
            int jug = plans.next_jug();
            if (jug >= 0 && verb == "fill") {
                level[jug] = capacity[jug];
            } else if (jug >= 0 && verb == "empty") {
                level[jug] = 0;
            } else if (jug >= 0 && verb == "pour" && plans.next_jug() == 1 - jug) {
                long long poured = std::min(level[jug], capacity[1 - jug] - level[1 - jug]);
                level[jug] -= poured;
                level[1 - jug] += poured;
            } else {
                return Outcome(WRONG_ANSWER, puzzle + "move " + written(moves + 1) + " is not a move");
            }
        }
        if (level[0] != target && level[1] != target)
            return Outcome(WRONG_ANSWER, puzzle + "after move " + written(moves) + " the jugs hold " +
                                      written(level[0]) + " and " + written(level[1]) +
                                      "; neither is " + written(target));
    }
    if (plans.read < plans.all.size()) return Outcome(WRONG_ANSWER, "the output goes on after the last puzzle");

    const std::string proper[] = {"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A", "success"};
    const std::vector<std::string> found = lines(output);
    for (size_t at = 0; at < found.size(); at++)
        if (!std::count(proper, proper + 7, found[at]))
            return Outcome(PRESENTATION_ERROR, "each line must be one move, with single spaces");
    return Outcome(ACCEPTED, "every plan reaches its target");
}
