import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Want to see the rules first? (y/n) ");
        if (sc.nextLine().equalsIgnoreCase("y")) {
            System.out.println("Pile up points, but stop before you throw a 1. You win at 100.");
        }
        int you = 0, me = 0;
        boolean finished = false;
        while (!finished) {
            int t = 0;
            String a = "";
            while (!a.equals("k")) {
                int d = Dice.roll(6);
                System.out.println("Roll: " + d);
                if (d == 1) { t = 0; break; }
                t += d;
                System.out.print("g = go again, k = keep my " + t + " points: ");
                a = sc.nextLine().toLowerCase();
            }
            you += t;
            System.out.println("You scored " + t + " that turn, for a total of " + you + ".");
            if (you >= 100) {
                System.out.println("That makes you the winner, " + you + " to " + me + "!");
                finished = true;
            } else {
                System.out.println("Computer is rolling...");
                t = 0;
                while (t < 20) {
                    int d = Dice.roll(6);
                    System.out.println("Roll: " + d);
                    if (d == 1) { t = 0; break; }
                    t += d;
                }
                me += t;
                System.out.println("Computer scored " + t + " that turn, for a total of " + me + ".");
                if (me >= 100) {
                    System.out.println("That makes the computer the winner, " + me + " to " + you + ".");
                    finished = true;
                }
            }
        }
    }
}

class Dice {
    static int roll(int sides) {
        return (int) Math.ceil(Math.random() * sides);
    }
}
