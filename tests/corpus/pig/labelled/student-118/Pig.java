import java.util.Scanner;

public class Pig {
    static final String GREEN = "\u001B[32m";
    static final String RED = "\u001B[31m";
    static final String RESET = "\u001B[0m";

    static void say(String colour, String text) {
        System.out.println(colour + text + RESET);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        java.util.Random rd = new java.util.Random();
        int ply = 0, com = 0;
        while (ply < 100 && com < 100) {
            int acc = 0;
            while (true) {
                int k = Math.abs(rd.nextInt() % 6) + 1;
                say(GREEN, "You rolled [" + k + "]");
                if (k == 1) {
                    say(GREEN, "Hard luck, nothing scored.");
                    break;
                }
                acc += k;
                System.out.print("Stick or twist? (s = stick with " + acc + ", t = roll again) ");
                if (sc.next().equalsIgnoreCase("s")) {
                    ply += acc;
                    break;
                }
            }
            if (ply < 100) {
                acc = 0;
                while (true) {
                    int k = Math.abs(rd.nextInt() % 6) + 1;
                    say(RED, "Computer rolled [" + k + "]");
                    if (k == 1) {
                        say(RED, "Computer scores nothing.");
                        break;
                    }
                    acc += k;
                    if (acc >= 20) {
                        say(RED, "Computer sticks on " + acc + ".");
                        com += acc;
                        break;
                    }
                }
            }
            System.out.println("You're on " + ply + ", computer is on " + com + ".");
        }
        if (ply >= 100) say(GREEN, "Brilliant, you've won!");
        else say(RED, "Bad luck, the computer has won.");
    }
}
