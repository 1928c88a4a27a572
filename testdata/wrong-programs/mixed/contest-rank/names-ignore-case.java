// bug: Ties are broken by name without regard to case, instead of in ASCII order.
import java.util.*;

class Student implements Comparable<Student> {
    String name;
    int solved;
    int time;

    @Override
    public int compareTo(Student o) {
        if (this.solved != o.solved) {
            return o.solved - this.solved;
        }
        if (this.time != o.time) {
            return this.time - o.time;
        }
        return this.name.compareToIgnoreCase(o.name);
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int n = scanner.nextInt();
        int m = scanner.nextInt();
        ArrayList<Student> list = new ArrayList<>();
        while (scanner.hasNext()) {
            Student stu = new Student();
            stu.name = scanner.next();
            for (int i = 0; i < n; i++) {
                String s = scanner.next();
                int index = s.indexOf("(");
                if (index != -1) {
                    stu.solved++;
                    stu.time += Integer.parseInt(s.substring(0, index));
                    stu.time += m * Integer.parseInt(s.substring(index + 1, s.length() - 1));
                } else if (Integer.parseInt(s) > 0) {
                    stu.solved++;
                    stu.time += Integer.parseInt(s);
                }
            }
            list.add(stu);
        }
        Collections.sort(list);
        for (Student stu : list) {
            System.out.printf("%-10s %2d %4d\n", stu.name, stu.solved, stu.time);
        }
    }
}
