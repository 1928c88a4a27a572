import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        Map<String, Integer> votes = new HashMap<>();
        String winner = "";
        int best = 0;
        for (int i = 0; i < n; i++) {
            String name = in.next();
            int c = votes.getOrDefault(name, 0) + 1;
            votes.put(name, c);
            if (c > best) {
                best = c;
                winner = name;
            }
        }
        System.out.println(winner + " " + best);
    }
}
