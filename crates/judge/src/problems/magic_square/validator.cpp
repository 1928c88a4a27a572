
void validate() {
    require(number(1, 39, '\n') % 2 == 1, "an odd N");
}
