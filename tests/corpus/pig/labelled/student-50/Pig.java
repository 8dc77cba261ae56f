import java.util.Scanner;

public class Pig {
    static int you = 0;
    static int me = 0;

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Hi! I'm the computer. Let's play Pig.");
        System.out.println("Roll a 1 and you lose the turn's points. Whoever gets to 100 wins.");
        System.out.println("Press Enter to begin.");
        s.nextLine();
        while (true) {
            int t = 0;
            while (true) {
                int d = 1 + (int) Math.floor(Math.random() * 6);
                System.out.println("You roll a " + d + ".");
                if (d == 1) {
                    System.out.println("Ha! Nothing for you.");
                    break;
                }
                t += d;
                if (you + t >= 100) {
                    you += t;
                    end("You got me. You win!");
                }
                System.out.print("You could bank " + t + ". Keep going (Y/N)? ");
                if (s.nextLine().trim().equalsIgnoreCase("N")) {
                    you += t;
                    break;
                }
            }
            t = 0;
            while (true) {
                int d = 1 + (int) Math.floor(Math.random() * 6);
                System.out.println("I roll a " + d + ".");
                if (d == 1) {
                    System.out.println("Rats.");
                    break;
                }
                t += d;
                if (me + t >= 100) {
                    me += t;
                    end("I win! Good game.");
                }
                if (t >= 20) {
                    System.out.println("I'll stop there and take " + t + ".");
                    me += t;
                    break;
                }
            }
            System.out.println("You have " + you + ", I have " + me + ".");
        }
    }

    static void end(String msg) {
        System.out.println("You have " + you + ", I have " + me + ".");
        System.out.println(msg);
        System.exit(0);
    }
}
