import java.util.Scanner;

public class Rabbits {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("How long should the sequence be? ");
        int length = scan.nextInt();
        long x = 1;
        long y = 1;
        String line = "";
        for (int i = 0; i < length; i++) {
            if (i > 0) line += ", ";
            line += x;
            long z = x + y;
            x = y;
            y = z;
        }
        System.out.println("Your sequence: " + line);
    }
}
