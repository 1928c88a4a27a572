
void validate() {
    long long rows = number(1, 100, ' '), columns = number(1, 100, '\n');
    while (rows--) word("*?", columns, columns), line_end();
}
