import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final String[][] FACES = {
        {"     ", "  o  ", "     "}, {"o    ", "     ", "    o"}, {"o    ", "  o  ", "    o"},
        {"o   o", "     ", "o   o"}, {"o   o", "  o  ", "o   o"}, {"o   o", "o   o", "o   o"}};

    static int roll() {
        int n = new Random().nextInt(6);
        System.out.println("+-------+");
        System.out.println("| " + FACES[n][0] + " |");
        System.out.println("| " + FACES[n][1] + " |  " + (n + 1));
        System.out.println("| " + FACES[n][2] + " |");
        System.out.println("+-------+");
        return n + 1;
    }

    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        int me = 0, comp = 0;
        while (me < 100 && comp < 100) {
            System.out.println("~~ Your go ~~");
            int t = 0;
            int n = roll();
            while (n != 1) {
                t += n;
                System.out.println("That makes " + t + ". Roll (r) or hold (h)?");
                if (key.next().equalsIgnoreCase("h")) {
                    me += t;
                    break;
                }
                n = roll();
            }
            if (n == 1) System.out.println("Wiped out!");
            if (me < 100) {
                System.out.println("~~ Computer's go ~~");
                t = 0;
                do {
                    n = roll();
                    t += n;
                } while (n != 1 && t < 20);
                if (n == 1) System.out.println("Wiped out!");
                else comp += t;
            }
            System.out.println("| YOU " + me + " | COMPUTER " + comp + " |");
        }
        System.out.println(me >= 100 ? "*** YOU ARE THE CHAMPION ***" : "*** THE COMPUTER IS THE CHAMPION ***");
    }
}
