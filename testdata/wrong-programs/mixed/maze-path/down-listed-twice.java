// bug: The direction arrays list the step down twice and the step up not at all.
import java.util.*;

public class Main {
    static class Point {
        int x, y;
        Point last;

        Point(int x, int y, Point last) {
            this.x = x;
            this.y = y;
            this.last = last;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][] map = new int[5][5];
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        int[] dx = {0, 1, 0, 1};
        int[] dy = {1, 0, -1, 0};
        Queue<Point> queue = new LinkedList<>();
        queue.offer(new Point(0, 0, null));
        map[0][0] = 2;
        while (!queue.isEmpty()) {
            Point p = queue.poll();
            if (p.x == 4 && p.y == 4) {
                String s = "";
                while (p != null) {
                    s = "(" + p.x + ", " + p.y + ")\n" + s;
                    p = p.last;
                }
                System.out.print(s);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int x = p.x + dx[i];
                int y = p.y + dy[i];
                if (x >= 0 && x < 5 && y >= 0 && y < 5 && map[x][y] == 0) {
                    map[x][y] = 2;
                    queue.offer(new Point(x, y, p));
                }
            }
        }
    }
}
