import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random r = new Random();

    static int sum(ArrayList<Integer> rolls) {
        if (rolls.contains(1)) return 0;
        int s = 0;
        for (int x : rolls) s += x;
        return s;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int user = 0, bot = 0;
        while (Math.max(user, bot) < 100) {
            ArrayList<Integer> rolls = new ArrayList<>();
            while (true) {
                int x = r.nextInt(6) + 1;
                rolls.add(x);
                System.out.println("You rolled [" + x + "]");
                if (x == 1) break;
                System.out.print(sum(rolls) + " at stake. (c)ontinue or (s)top? ");
                if (sc.next().toLowerCase().startsWith("s")) break;
            }
            user += sum(rolls);
            System.out.println("You gain " + sum(rolls));
            if (user < 100) {
                rolls.clear();
                while (!rolls.contains(1) && sum(rolls) < 20) {
                    rolls.add(r.nextInt(6) + 1);
                }
                bot += sum(rolls);
                System.out.println("Bot rolled " + rolls + " and gains " + sum(rolls));
            }
            System.out.println("You " + user + " - " + bot + " Bot");
            System.out.println();
        }
        System.out.println(user > bot ? "Victory is yours!" : "Bot wins.");
    }
}
