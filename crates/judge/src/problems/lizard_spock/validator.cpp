
void validate() {
    number(1, 200, ' ');
    const long long lengths[] = {number(1, 200, ' '), number(1, 200, '\n')};
    for (long long length : lengths)
        for (int place = 1; place <= length; place++) number(0, 4, place < length ? ' ' : '\n');
}
