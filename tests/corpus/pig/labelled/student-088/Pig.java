import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        Random rng = new Random();
        System.out.println("*************************");
        System.out.println("*      P  I  G          *");
        System.out.println("*************************");
        System.out.print("What's your name? ");
        String name = in.nextLine();
        System.out.println("Hi " + name + "! Roll a 1 and you lose the turn. Get to 100 to win. I stop at 20.");
        int yours = 0, mine = 0;
        while (yours < 100 && mine < 100) {
            int t = 0;
            while (true) {
                int d = rng.nextInt(1, 7);
                System.out.println(name + " rolled " + d);
                if (d == 1) { System.out.println("Oink oink! Too greedy."); break; }
                t += d;
                if (yours + t >= 100) { yours += t; break; }
                String s;
                do {
                    System.out.print("(R)oll or (H)old? ");
                    s = in.nextLine().trim().toUpperCase();
                } while (!s.equals("R") && !s.equals("H"));
                if (s.equals("H")) { yours += t; break; }
            }
            if (yours >= 100) break;
            System.out.println("My turn now...");
            t = 0;
            while (t < 20 && mine + t < 100) {
                Thread.sleep(150);
                int d = rng.nextInt(1, 7);
                System.out.println("I rolled " + d);
                if (d == 1) { System.out.println("Rats!"); t = 0; break; }
                t += d;
            }
            mine += t;
            System.out.println(name + ": " + yours + " | Me: " + mine);
        }
        System.out.println("Final - " + name + ": " + yours + " | Me: " + mine);
        System.out.println(yours >= 100 ? "You got me, " + name + "! You win!" : "I win! Better luck next time, " + name + ".");
    }
}
