import sys
from fractions import Fraction

for line in sys.stdin.read().splitlines()[1:]:
    if line.strip():
        ratio = Fraction(*map(int, line.split()))
        print(ratio.numerator * ratio.denominator)
