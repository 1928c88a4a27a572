// bug: The array of lamps has 200,001 places instead of 2,000,001.
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner cin = new Scanner(System.in);
		int[] times = new int[200001];
		int n = cin.nextInt();
		for (int i = 0; i < n; i++) {
			double a = cin.nextDouble();
			int t = cin.nextInt();
			for (int j = 1; j <= t; j++) {
				times[(int) Math.floor(j * a)]++;
			}
		}
		for (int i = 1; i < times.length; i++) {
			if (times[i] % 2 == 1) {
				System.out.println(i);
				break;
			}
		}
		cin.close();
	}
}
