// No molecule has a ring, or more than four bonds on an atom.
int molecules, a, b;
for (in >> molecules; molecules--;) {
    int fragment[7] = {0, 1, 2, 3, 4, 5, 6}, bonds[7] = {};
    for (int bond = 0; bond < 5 && in >> a >> b; bond++) {
        const int kept = fragment[a], merged = fragment[b];
        require(kept != merged && ++bonds[a] <= 4 && ++bonds[b] <= 4);
        std::replace(fragment, fragment + 7, merged, kept);
    }
}
