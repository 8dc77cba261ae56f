import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final String[][] ART = {
        {"     ", "  o  ", "     "}, {"o    ", "     ", "    o"}, {"o    ", "  o  ", "    o"},
        {"o   o", "     ", "o   o"}, {"o   o", "  o  ", "o   o"}, {"o   o", "o   o", "o   o"}};
    static Random rand = new Random();

    static int rollAndDraw() {
        int i = rand.nextInt(ART.length);
        System.out.println("+-------+");
        for (String row : ART[i]) System.out.println("| " + row + " |");
        System.out.println("+-------+  It's a " + (i + 1) + "!");
        return i + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int you = 0, pc = 0;
        System.out.println("~~~ OINK OINK! Welcome to PIG ~~~");
        while (you < 100 && pc < 100) {
            System.out.println("~ YOUR TURN ~");
            int pile = 0;
            while (true) {
                int n = rollAndDraw();
                if (n == 1) { pile = 0; System.out.println("OINK! Pile lost."); break; }
                pile += n;
                System.out.print("Pile: " + pile + "   R)oll  H)old : ");
                if (in.nextLine().toUpperCase().startsWith("H")) break;
            }
            you += pile;
            if (you < 100) {
                System.out.println("~ COMPUTER'S TURN ~");
                for (pile = 0; pile < 20; ) {
                    int n = rollAndDraw();
                    if (n == 1) { pile = 0; System.out.println("OINK! Pile lost."); break; }
                    pile += n;
                }
                pc += pile;
            }
            System.out.println("| YOU | COMPUTER |");
            System.out.printf("| %3d | %8d |%n", you, pc);
        }
        System.out.println(you >= 100 ? "YOU WIN! Top hog!" : "COMPUTER WINS! You're bacon.");
    }
}
