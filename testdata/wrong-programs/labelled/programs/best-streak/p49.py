def best_total(profits):
    best = profits[0]
    lowest = 0
    running = 0
    for p in profits:
        running += p
        if running - lowest > best:
            best = running - lowest
        if running < lowest:
            lowest = running
        return best


if __name__ == "__main__":
    n = int(input())
    profits = [int(s) for s in input().split()]
    print(best_total(profits))
