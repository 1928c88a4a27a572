def count_pairs(prices, k):
    n = len(prices)
    total = 0
    for i in range(n):
        need = k - prices[i]
        for j in range(i + 1, n):
            if prices[j] == need:
                total += 1
    return total


first = input().split()
k = int(first[1])
prices = list(map(int, input().split()))
print(count_pairs(prices, k))
