// bug: A neighbour's column is checked against the number of rows instead of the number of columns.
import java.util.Scanner;

public class Main {
    static int n, m;
    static char[][] field;

    static int isMine(int x, int y) {
        if (x < 0 || x >= n || y < 0 || y >= n) {
            return 0;
        }
        return field[x][y] == '*' ? 1 : 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        field = new char[n][];
        for (int i = 0; i < n; i++) {
            field[i] = sc.next().toCharArray();
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (field[i][j] == '*') continue;
                int sum = 0;
                for (int a = -1; a <= 1; a++) {
                    for (int b = -1; b <= 1; b++) {
                        sum += isMine(i + a, j + b);
                    }
                }
                field[i][j] = (char) ('0' + sum);
            }
            System.out.println(new String(field[i]));
        }
    }
}
