import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        int t = kb.nextInt();
        for (int i = 0; i < t; i++)
        {
            long a = kb.nextLong();
            long b = kb.nextLong();
            long k = kb.nextLong();
            long first = a;
            while (first % k != 0)
                first++;
            long last = b - b % k;
            long count = (last - first) / k + 1;
            long sum = (first + last) / 2 * count;
            System.out.println("Case " + i + ": " + count + " " + sum);
        }
    }
}
