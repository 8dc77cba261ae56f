import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Die die = new Die();
        Scanner sc = new Scanner(System.in);
        int human = 0, bot = 0, round = 1;
        while (human < 100 && bot < 100) {
            System.out.println("===== Round " + round++ + " =====");
            int t = 0;
            char c = 'r';
            while (c != 'h') {
                die.roll();
                System.out.println("Human rolls " + die.getFace());
                if (die.getFace() == 1) { t = 0; break; }
                t += die.getFace();
                System.out.print("[" + t + " at stake] r = roll, h = hold: ");
                c = sc.next().charAt(0);
            }
            human += t;
            t = 0;
            while (human < 100 && t <= 20) {
                die.roll();
                System.out.println("Bot rolls " + die.getFace());
                if (die.getFace() == 1) { t = 0; break; }
                t += die.getFace();
            }
            bot += t;
            System.out.printf("Human %d | Bot %d%n", human, bot);
        }
        System.out.println("Winner: " + (human > bot ? "Human" : "Bot"));
    }
}
