import java.io.*;
import java.util.concurrent.ThreadLocalRandom;

public class Pig {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] names = {"Player", "Computer"};
        int[] score = new int[2];
        int p = 0;
        for (;;) {
            int t = 0;
            for (;;) {
                int d = ThreadLocalRandom.current().nextInt(1, 7);
                t = d == 1 ? 0 : t + d;
                System.out.println("[" + names[p] + "] die=" + d + " turn=" + t);
                if (d == 1) break;
                if (p == 1) {
                    if (t >= 20) break;
                } else {
                    System.out.print("ENTER to roll, h to hold > ");
                    if (br.readLine().trim().equalsIgnoreCase("h")) break;
                }
            }
            score[p] += t;
            System.out.println("Player " + score[0] + " - " + score[1] + " Computer");
            if (score[p] >= 100) break;
            p = 1 - p;
        }
        System.out.println(names[p].toUpperCase() + " WINS");
    }
}
