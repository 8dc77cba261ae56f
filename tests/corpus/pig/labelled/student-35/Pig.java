package games;

import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;

public class Pig {
    static int turn(String tag, IntPredicate goOn) {
        int total = 0;
        while (true) {
            int die = ThreadLocalRandom.current().nextInt(6) + 1;
            if (die == 1) {
                System.out.printf("%s rolled 1 - busted%n", tag);
                return 0;
            }
            System.out.printf("%s rolled %d (%d + %d = %d)%n", tag, die, total, die, total + die);
            total += die;
            if (!goOn.test(total)) return total;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int you = 0, bot = 0;
        System.out.println("Commands: r rolls, h holds");
        while (you < 100 && bot < 100) {
            you += turn("You", t -> {
                String s;
                do {
                    System.out.print("> ");
                    s = in.next();
                } while (!s.matches("[rh]"));
                return s.equals("r");
            });
            if (you < 100) bot += turn("Bot", t -> t < 20);
            System.out.printf("You %03d  Bot %03d%n", you, bot);
        }
        System.out.println(you >= 100 ? "GG, you win" : "GG, bot wins");
    }
}
