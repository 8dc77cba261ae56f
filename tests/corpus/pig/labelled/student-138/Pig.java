import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int throwDie(String who) {
        int n = new Random().nextInt(6) + 1;
        System.out.println(who);
        System.out.println("+---+");
        System.out.println("| " + n + " |");
        System.out.println("+---+");
        return n;
    }

    static void board(int a, int b) {
        System.out.println("####################");
        System.out.printf("# %-10s %5d #%n", "Player", a);
        System.out.printf("# %-10s %5d #%n", "Computer", b);
        System.out.println("####################");
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = 0, b = 0;
        System.out.println("~~~ P I G ~~~  oink oink");
        while (a < 100 && b < 100) {
            int t = 0;
            while (true) {
                int n = throwDie("You throw...");
                if (n == 1) { System.out.println("OINK! Too greedy."); break; }
                t += n;
                String k;
                do {
                    System.out.print("Turn: " + t + "   [R] Roll   [H] Hold  >> ");
                    k = sc.nextLine().trim().toUpperCase();
                } while (!k.equals("R") && !k.equals("H"));
                if (k.equals("H")) { a += t; break; }
            }
            t = 0;
            while (a < 100) {
                int n = throwDie("Computer throws...");
                if (n == 1) { System.out.println("OINK! Computer was too greedy."); break; }
                t += n;
                if (t > 19) { b += t; System.out.println("Computer holds."); break; }
            }
            board(a, b);
        }
        System.out.println(a >= 100 ? "*** YOU WIN THE BACON ***" : "*** COMPUTER WINS THE BACON ***");
    }
}
