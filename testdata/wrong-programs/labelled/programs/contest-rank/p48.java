import java.util.*;

class Player implements Comparable<Player> {
    String name;
    int count;
    int minutes;

    public int compareTo(Player other) {
        if (count != other.count)
            return other.count - count;
        if (minutes != other.minutes)
            return minutes - other.minutes;
        return name.compareTo(other.name);
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        ArrayList<Player> list = new ArrayList<>();
        while (sc.hasNext()) {
            Player p = new Player();
            p.name = sc.next();
            for (int i = 0; i < n; i++) {
                String s = sc.next();
                if (s.equals("0") || s.startsWith("-"))
                    continue;
                p.count++;
                int at = s.indexOf('(');
                if (at == -1) {
                    p.minutes += Integer.parseInt(s);
                } else {
                    p.minutes += Integer.parseInt(s.substring(0, at));
                    p.minutes += (s.charAt(at + 1) - '0') * m;
                }
            }
            list.add(p);
        }
        Collections.sort(list);
        for (Player p : list)
            System.out.printf("%-10s %2d %4d\n", p.name, p.count, p.minutes);
    }
}
