import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Enter a string:");
        String line = in.nextLine().toLowerCase();
        int count = 0;
        for (char ch : line.toCharArray()) {
            if ("aeiouy".indexOf(ch) >= 0) {
                count++;
            }
        }
        System.out.println("The number of syllables is " + count);
    }
}
