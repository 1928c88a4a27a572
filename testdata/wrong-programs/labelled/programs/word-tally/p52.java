import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        String[] words = new String[n];
        for (int i = 0; i < n; i++) {
            words[i] = reader.readLine().trim();
        }
        Arrays.sort(words);
        int kinds = 0;
        int run = 0;
        int longest = 0;
        String winner = "";
        for (int i = 0; i < n; i++) {
            if (i > 0 && words[i] == words[i - 1]) {
                run++;
            } else {
                kinds++;
                run = 1;
            }
            if (run > longest) {
                longest = run;
                winner = words[i];
            }
        }
        System.out.println(kinds);
        System.out.println(winner + " " + longest);
    }
}
