import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int k = scan.nextInt();
        Map<Integer, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (int i = 0; i < n; i++) {
            int price = scan.nextInt();
            seen.put(price, seen.getOrDefault(price, 0) + 1);
            if (seen.containsKey(k - price)) {
                pairs += seen.get(k - price);
            }
        }
        System.out.println(pairs);
        scan.close();
    }
}
