
void validate() {
    for (int deals = 1; deals == 1 || !accept('#'); deals++) {
        require(deals <= 1000, "at most 1000 deals");
        word("NESW", 1, 1), line_end();
        std::set<std::string> dealt;
        for (int card = 1; card <= 52; card++) {
            std::string suit = word("CDSH", 1, 1);
            require(dealt.insert(suit + word("23456789TJQKA", 1, 1)).second, "each card once");
            if (card % 26 == 0) line_end();
        }
    }
    line_end();
}
