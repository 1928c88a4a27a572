import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        while (in.hasNextInt()) {
            int capA = in.nextInt();
            int capB = in.nextInt();
            int goal = in.nextInt();
            int a = 0;
            int b = 0;
            while (b != goal) {
                if (b == capB) {
                    b = 0;
                    sb.append("empty A\n");
                }
                if (a == 0) {
                    a = capA;
                    sb.append("fill A\n");
                }
                int moved = Math.min(a, capB - b);
                a -= moved;
                b += moved;
                sb.append("pour A B\n");
            }
            sb.append("success\n");
        }
        System.out.print(sb);
    }
}
