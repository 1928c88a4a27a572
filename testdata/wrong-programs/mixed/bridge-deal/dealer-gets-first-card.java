// bug: The first card goes to the dealer instead of the player after the dealer.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static String color = "CDSH";
    static String number = "23456789TJQKA";
    static String[] players = {"South", "West", "North", "East"};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (true) {
            String dealer = input.next();
            if (dealer.equals("#"))
                break;
            String all = input.next() + input.next();
            int start = "SWNE".indexOf(dealer);
            int[][] cards = new int[4][13];
            for (int i = 0; i < 52; i++) {
                int c = color.indexOf(all.charAt(2 * i));
                int n = number.indexOf(all.charAt(2 * i + 1));
                cards[(start + i) % 4][i / 4] = c * 100 + n;
            }
            for (int i = 0; i < 4; i++) {
                Arrays.sort(cards[i]);
                String l1 = "+", l2 = "|", l3 = "|";
                for (int j = 0; j < 13; j++) {
                    char n = number.charAt(cards[i][j] % 100);
                    l1 += "---+";
                    l2 += n + " " + n + "|";
                    l3 += " " + color.charAt(cards[i][j] / 100) + " |";
                }
                System.out.println(players[i] + " player:");
                System.out.println(l1 + "\n" + l2 + "\n" + l3 + "\n" + l2 + "\n" + l1);
            }
            System.out.println();
        }
    }
}
