// bug: It reads only the first puzzle, and prints empty A when it empties jug B.
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		if (in.hasNextInt()) {
			int maxA = in.nextInt();
			int maxB = in.nextInt();
			int goal = in.nextInt();
			int a = 0, b = 0;
			StringBuilder sb = new StringBuilder();
			while (a != goal && b != goal) {
				if (a == 0) {
					a = maxA;
					sb.append("fill A\n");
				} else if (b == maxB) {
					b = 0;
					sb.append("empty A\n");
				} else {
					int water = Math.min(a, maxB - b);
					a -= water;
					b += water;
					sb.append("pour A B\n");
				}
			}
			System.out.println(sb + "success");
		}
	}
}
