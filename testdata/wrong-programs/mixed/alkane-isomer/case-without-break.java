// bug: The switch case for three end atoms has no break, so those molecules get a second name as well.
import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(System.out);
        int t = nextInt();
        while (t-- > 0) {
            int[] a = new int[5], b = new int[5], deg = new int[7];
            for (int i = 0; i < 5; i++) {
                a[i] = nextInt();
                b[i] = nextInt();
                deg[a[i]]++;
                deg[b[i]]++;
            }
            int ends = 0, max = 0;
            for (int i = 1; i <= 6; i++) {
                if (deg[i] == 1) ends++;
                max = Math.max(max, deg[i]);
            }
            switch (ends) {
                case 2:
                    out.println("n-hexane");
                    break;
                case 3:
                    boolean flag = false;
                    for (int i = 0; i < 5; i++) {
                        if (deg[a[i]] == 2 && deg[b[i]] == 2) flag = true;
                    }
                    if (flag) out.println("2-methylpentane");
                    else out.println("3-methylpentane");
                case 4:
                    if (max == 4) out.println("2,2-dimethylbutane");
                    else out.println("2,3-dimethylbutane");
                    break;
            }
        }
        out.flush();
    }
}
