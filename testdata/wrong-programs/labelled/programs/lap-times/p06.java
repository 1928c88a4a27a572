import java.util.*;

public class Main {
    static class Runner {
        String name;
        int total;

        Runner(String name, int total) {
            this.name = name;
            this.total = total;
        }

        String clock() {
            return String.format("%d:%02d:%2d", total / 3600, total / 60 % 60, total % 60);
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        List<Runner> runners = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String name = s.next();
            int total = s.nextInt() + s.nextInt() + s.nextInt();
            runners.add(new Runner(name, total));
        }
        runners.sort((p, q) -> p.total - q.total);
        int place = 1;
        for (Runner r : runners) {
            System.out.printf("%d. %s %s %.2f%n", place, r.name, r.clock(), r.total / 3.0);
            place++;
        }
    }
}
