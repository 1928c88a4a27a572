import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        List<Integer> heights = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            heights.add(sc.nextInt());
        }
        Collections.sort(heights);
        int smallest = Integer.MAX_VALUE;
        int pairs = 0;
        for (int i = 1; i < n; i++) {
            int diff = heights.get(i) - heights.get(i - 1);
            if (diff < smallest) {
                smallest = diff;
                pairs = 1;
            } else if (diff == smallest) {
                pairs++;
            }
        }
        System.out.println(smallest + " " + pairs);
    }
}
