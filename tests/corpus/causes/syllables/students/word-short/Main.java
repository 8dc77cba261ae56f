import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Text?");
        int n = 0;
        String s = in.next().toLowerCase();
        for (int i = 0; i < s.length() - 1; i++) {
            if ("aeiouy".contains("" + s.charAt(i))) n++;
        }
        System.out.println("Syllables: " + n);
    }
}
