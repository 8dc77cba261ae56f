import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Pig {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] names = {"You", "Bot"};
        int[] score = new int[2];
        int who = 0;
        while (true) {
            int pot = 0;
            while (true) {
                int d = ThreadLocalRandom.current().nextInt(1, 7);
                pot = d == 1 ? 0 : pot + d;
                System.out.println(names[who] + " -> [" + d + "]  pot=" + pot);
                if (d == 1) break;
                if (who == 1) {
                    if (pot >= 20) break;
                } else {
                    System.out.print("Enter = roll again, h = hold > ");
                    if (sc.nextLine().trim().equalsIgnoreCase("h")) break;
                }
            }
            score[who] += pot;
            System.out.println("SCORE  You=" + score[0] + " Bot=" + score[1]);
            if (score[who] >= 100) break;
            who = 1 - who;
        }
        System.out.println(names[who] + " won. gg");
    }
}
