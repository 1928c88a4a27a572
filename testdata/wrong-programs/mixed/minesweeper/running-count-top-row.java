// bug: The count is reset for each row instead of each cell, and mines in the top row are never counted.
import java.util.*;

public class Main {
    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt();
        String str[] = new String[n];
        for (int i = 0; i < n; i++)
            str[i] = s.next();
        int dx[] = {-1, -1, -1, 0, 0, 1, 1, 1};
        int dy[] = {-1, 0, 1, -1, 1, -1, 0, 1};
        for (int i = 0; i < n; i++) {
            String res = "";
            int lei = 0;
            for (int j = 0; j < m; j++) {
                if (str[i].charAt(j) == '*') {
                    res += "*";
                } else {
                    for (int k = 0; k < 8; k++) {
                        int x = i + dx[k], y = j + dy[k];
                        if (x > 0 && x < n && y >= 0 && y < m && str[x].charAt(y) == '*')
                            lei++;
                    }
                    res += lei;
                }
            }
            System.out.println(res);
        }
    }
}
