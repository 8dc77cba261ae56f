import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Limits?");
        int p = in.nextInt(), q = in.nextInt(), r = in.nextInt(), s = in.nextInt();
        System.out.println("Mark?");
        int m = in.nextInt();
        if (m >= p) System.out.println("Grade A");
        else if (m >= q) System.out.println("Grade B");
        else if (m >= r) System.out.println("Grade C");
        else if (m >= s) System.out.println("Grade D");
        else System.out.println("You failed");
    }
}
