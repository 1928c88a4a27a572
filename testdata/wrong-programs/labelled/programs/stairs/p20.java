import java.util.Scanner;

public class Main {
    static final int MOD = 1000000007;

    static long count(int steps) {
        if (steps <= 1) {
            return 1;
        }
        if (steps == 2) {
            return 2;
        }
        return (count(steps - 1) + count(steps - 2) + count(steps - 3)) % MOD;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int i = 0; i < t; i++) {
            int n = in.nextInt();
            System.out.println(count(n));
        }
    }
}
