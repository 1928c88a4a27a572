# bug: It plays every gesture of A against every gesture of B and scales the wins to N rounds, instead of playing the rounds in order.
N, NA, NB = [int(x) for x in input().split()]
A = input().split()
B = input().split()
wins = ['02', '03', '10', '13', '21', '24', '32', '34', '40', '41']

# 一个大周期里各赢几次
wa = 0
wb = 0
for x in A:
    for y in B:
        if x + y in wins:
            wa += 1
        elif y + x in wins:
            wb += 1
period = NA * NB
print(round(wa * N / period), round(wb * N / period))
