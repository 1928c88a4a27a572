import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int k = Integer.parseInt(sc.nextLine().trim());
        String plain = sc.nextLine();
        String secret = "";
        for (int i = 0; i < plain.length(); i++) {
            char ch = plain.charAt(i);
            if (Character.isLowerCase(ch)) {
                ch = (char) ((ch - 'a' + k) % 26 + 'a');
            } else if (Character.isUpperCase(ch)) {
                ch = (char) ((ch - 'a' + k) % 26 + 'A');
            }
            secret = secret + ch;
        }
        System.out.println(secret);
    }
}
