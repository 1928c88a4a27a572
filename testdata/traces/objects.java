// input: 2 / 7 3
import java.io.PrintWriter;
import java.util.*;

public class Main {
    static PrintWriter out = new PrintWriter(System.out);
    static int[] stack = new int[4];
    static int top = 0;

    static class Cell {
        int value;

        Cell(int value) {
            this.value = value;
        }
    }

    static double mean(long sum, int count) {
        return sum / count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        List<Integer> list = new ArrayList<>();
        rounds:
        for (int i = 0, j = 9; i < n; i++, j--) {
            stack[top++] = in.nextInt();
            list.add(j);
            while (true) continue rounds;
        }
        int first = 0;
        list.remove(first);
        Cell cell = new Cell(stack[0]);
        cell.value += stack[1] + 1;
        char letter = 65;
        for (int each : list) letter += each;
        out.println(mean(cell.value, n) + " " + letter);
        out.close();
    }
}
