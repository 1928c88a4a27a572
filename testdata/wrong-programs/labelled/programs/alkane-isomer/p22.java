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
            int[] u = new int[5];
            int[] v = new int[5];
            int[] d = new int[6];
            for (int i = 0; i < 5; i++) {
                u[i] = nextInt();
                v[i] = nextInt();
                d[u[i]]++;
                d[v[i]]++;
            }
            int score = 0;
            for (int i = 0; i < 5; i++) {
                score += d[u[i]] * d[v[i]];
            }
            if (score == 16) out.println("n-hexane");
            else if (score == 18) out.println("2-methylpentane");
            else if (score == 19) out.println("3-methylpentane");
            else if (score == 21) out.println("2,3-dimethylbutane");
            else out.println("2,2-dimethylbutane");
        }
        out.flush();
    }
}
