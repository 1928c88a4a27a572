// The capacities have no common factor.
for (long long a, b, c; in >> a >> b >> c; require(b == 1))
    while (a) b %= a, std::swap(a, b);
