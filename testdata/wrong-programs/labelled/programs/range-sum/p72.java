import java.io.*;

public class Main {
    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        in.nextToken();
        int q = (int) in.nval;
        long[] prefix = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            in.nextToken();
            prefix[i] = prefix[i - 1] + (int) in.nval;
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < q; i++) {
            in.nextToken();
            int l = (int) in.nval;
            in.nextToken();
            int r = (int) in.nval;
            long answer = prefix[r] - prefix[l];
            out.append(answer).append('\n');
        }
        System.out.print(out);
    }
}
