// Each cell is 0, -k, t or t(k), and each total time is within its limit.
long long problems, penalty;
std::string word;
for (in >> problems >> penalty; in >> word;) {
    long long time = 0;
    for (int problem = 0; problem < problems && in >> word; problem++) {
        long long first = 0, tries = 0;
        char bracket;
        std::istringstream(word) >> first >> bracket >> tries;
        require(word == std::to_string(first) + (first > 0 && tries > 0 ? "(" + std::to_string(tries) + ")" : ""));
        require(-MAX_FAILURES <= first && first <= MAX_MINUTE && tries <= MAX_TRIES);
        if (first > 0) time += first + penalty * tries;
    }
    require(time <= MAX_TIME);
}
