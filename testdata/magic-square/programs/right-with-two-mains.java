// verdict: accepted
// flags: --cases 10
import java.util.Scanner;
public class Square {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) System.out.print(Cell.at(n, r, c) + (c == n - 1 ? "\n" : " "));
    }
}
class Cell {
    static int at(int n, int r, int c) { return n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1; }
    public static void main(String[] args) { System.out.println(at(3, 0, 0)); }
}
