// bug: When the next cell is taken, a continue skips the move and the writing, so the loop tries the same cell for ever.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] arr = new int[n][n];
        int x = 0, y = n / 2;
        arr[x][y] = 1;
        int count = 2;
        while (count <= n * n) {
            int nx = (x + n - 1) % n;
            int ny = (y + 1) % n;
            if (arr[nx][ny] > 0) {
                nx = x + 1;
                ny = y;
                continue;
            }
            x = nx;
            y = ny;
            arr[x][y] = count;
            count++;
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n - 1; j++) {
                System.out.print(arr[i][j] + " ");
            }
            System.out.println(arr[i][n - 1]);
        }
    }
}
