import java.util.Scanner;

public class Main {
    static boolean wins(int me, int you) {
        boolean result = false;
        switch (me) {
            case 0:
                result = you == 2 || you == 3;
                break;
            case 1:
                result = you == 0 || you == 3;
            case 2:
                result = you == 1 || you == 4;
                break;
            case 3:
                result = you == 2 || you == 4;
                break;
            default:
                result = you == 0 || you == 1;
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rounds = input.nextInt();
        int[] a = new int[input.nextInt()];
        int[] b = new int[input.nextInt()];
        for (int i = 0; i < a.length; i++)
            a[i] = input.nextInt();
        for (int i = 0; i < b.length; i++)
            b[i] = input.nextInt();
        int pointsA = 0, pointsB = 0;
        for (int r = 0; r < rounds; r++) {
            if (wins(a[r % a.length], b[r % b.length]))
                pointsA++;
            if (wins(b[r % b.length], a[r % a.length]))
                pointsB++;
        }
        System.out.println(pointsA + " " + pointsB);
    }
}
