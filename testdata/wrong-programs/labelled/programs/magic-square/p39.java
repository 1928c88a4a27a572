import java.util.Scanner;

public class Main {
    static int[][] build(int n) {
        int[][] square = new int[n][n];
        int row = 0;
        int col = n / 2;
        for (int value = 1; value <= n * n; value++) {
            square[row][col] = value;
            if (value % n == 0) {
                row++;
            } else {
                row = (row - 1 + n) % n;
                col = (col + 1) % n;
            }
        }
        return square;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[][] square = build(n);
        for (int[] line : square) {
            for (int j = 0; j < n - 1; j++) {
                System.out.print(line[j] + ' ');
            }
            System.out.println(line[n - 1]);
        }
    }
}
