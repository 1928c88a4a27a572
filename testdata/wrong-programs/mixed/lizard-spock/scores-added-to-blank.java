// bug: The scores are joined with a char blank, so Java adds the three as numbers and prints one sum.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[] a = new int[sc.nextInt()];
        int[] b = new int[sc.nextInt()];
        for (int i = 0; i < a.length; i++) {
            a[i] = sc.nextInt();
        }
        for (int i = 0; i < b.length; i++) {
            b[i] = sc.nextInt();
        }
        int[][] beats = {{2, 3}, {0, 3}, {1, 4}, {2, 4}, {0, 1}};
        int scoreA = 0;
        int scoreB = 0;
        for (int i = 0; i < n; i++) {
            int x = a[i % a.length];
            int y = b[i % b.length];
            if (beats[x][0] == y || beats[x][1] == y) {
                scoreA++;
            } else if (x != y) {
                scoreB++;
            }
        }
        System.out.println(scoreA + ' ' + scoreB);
    }
}
