// verdict: accepted
// diagnosis: none
package homework.week2;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String[] beaten = {"23", "03", "14", "24", "01"};
        Scanner in = new Scanner(System.in);
        int rounds = in.nextInt(), scoreA = 0, scoreB = 0;
        int[] a = new int[in.nextInt()], b = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
        for (int i = 0; i < b.length; i++) b[i] = in.nextInt();
        for (int i = 0; i < rounds; i++) {
            int x = a[i % a.length], y = b[i % b.length];
            if (beaten[x].contains("" + y)) scoreA++;
            if (beaten[y].contains("" + x)) scoreB++;
        }
        System.out.print(scoreA + " " + scoreB);
    }
}
