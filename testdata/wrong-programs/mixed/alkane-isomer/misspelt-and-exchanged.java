// bug: It spells hexane as hexene, and gives each dimethylbutane the other's name.
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        StringBuilder ans = new StringBuilder();
        for (int k = 0; k < n; k++) {
            int[][] edge = new int[5][2];
            int[] count = new int[7];
            for (int i = 0; i < 5; i++) {
                String[] s = br.readLine().split(" ");
                edge[i][0] = Integer.parseInt(s[0]);
                edge[i][1] = Integer.parseInt(s[1]);
                count[edge[i][0]]++;
                count[edge[i][1]]++;
            }
            int[] num = new int[5];
            for (int i = 1; i < 7; i++) {
                num[count[i]]++;
            }
            if (num[2] == 4) {
                ans.append("n-hexene\n");
            } else if (num[4] == 1) {
                ans.append("2,3-dimethylbutane\n");
            } else if (num[3] == 2) {
                ans.append("2,2-dimethylbutane\n");
            } else {
                int c = 0;
                for (int[] e : edge) {
                    if (count[e[0]] * count[e[1]] == 3) c++;
                }
                ans.append(c == 2 ? "2-methylpentane\n" : "3-methylpentane\n");
            }
        }
        System.out.print(ans);
    }
}
