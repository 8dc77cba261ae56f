import java.io.*;
import java.util.concurrent.ThreadLocalRandom;

public class Pig {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] who = {"Human", "Machine"};
        int[] score = new int[2];
        int p = 1;
        do {
            p = 1 - p;
            System.out.println(who[p] + " to play");
            int run = 0;
            for (;;) {
                int pips = ThreadLocalRandom.current().nextInt(1, 7);
                if (pips == 1) {
                    System.out.println("  die: 1  (bust)");
                    break;
                }
                run += pips;
                System.out.println("  die: " + pips + "  running total: " + run);
                boolean stop;
                if (p == 0) {
                    System.out.print("  <Enter> rolls, anything else holds > ");
                    stop = !br.readLine().isEmpty();
                } else {
                    stop = run >= 20;
                }
                if (stop) {
                    score[p] += run;
                    break;
                }
            }
            System.out.printf("%-8s %3d%n%-8s %3d%n", who[0], score[0], who[1], score[1]);
        } while (score[p] < 100);
        System.out.println("Game over. Winner: " + who[p]);
    }
}
