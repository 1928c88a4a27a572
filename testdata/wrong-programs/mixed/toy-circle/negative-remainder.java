// bug: A clockwise move takes the remainder without adding n first, so the position can go negative.
import java.io.*;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(reader.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        boolean[] out = new boolean[n];
        String[] names = new String[n];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(reader.readLine());
            out[i] = st.nextToken().equals("1");
            names[i] = st.nextToken();
        }
        int index = 0;
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(reader.readLine());
            boolean right = st.nextToken().equals("1");
            int step = Integer.parseInt(st.nextToken());
            if (out[index] == right) {
                index = (index - step) % n;
            } else {
                index = (index + step) % n;
            }
        }
        System.out.println(names[index]);
    }
}
