import java.util.*;

public class Pig {
    static Scanner in = new Scanner(System.in);
    static Random r = new Random();

    public static void main(String[] args) {
        System.out.println("RULES: roll 2-6 to build up points, but a 1 wipes out the turn.");
        System.out.println("Hold to keep your points. The computer holds at 20. Get 100 to win.");
        String again;
        do {
            game();
            System.out.print("Play another game? (y/n): ");
            again = in.next();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Thanks for playing");
    }

    static void game() {
        int me = 0, pc = 0;
        while (true) {
            int t = 0;
            System.out.println("Your score is " + me + ". The computer's score is " + pc + ".");
            while (true) {
                System.out.print("Turn points: " + t + ". (R)oll or (H)old? ");
                String c = in.next().toUpperCase();
                if (c.equals("H")) {
                    me += t;
                    break;
                } else if (c.equals("R")) {
                    int d = r.nextInt(6) + 1;
                    System.out.println("You rolled " + d + "!");
                    if (d == 1) break;
                    t += d;
                } else {
                    System.out.println("Invalid input.");
                }
            }
            if (me >= 100) {
                System.out.println("You win " + me + " to " + pc + "!");
                return;
            }
            t = 0;
            while (t < 20) {
                int d = r.nextInt(6) + 1;
                System.out.println("The computer rolled " + d + "!");
                if (d == 1) { t = 0; break; }
                t += d;
            }
            pc += t;
            if (pc >= 100) {
                System.out.println("The computer wins " + pc + " to " + me + "!");
                return;
            }
        }
    }
}
