import java.io.*;
import java.util.Random;

public class Pig {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Random rng = new Random(System.currentTimeMillis());
        int a = 0, b = 0;
        game:
        while (true) {
            System.out.println("\nYou " + a + " : " + b + " Computer");
            for (int t = 0; ; ) {
                int d = rng.nextInt(6) + 1;
                System.out.println("you -> [" + d + "]");
                if (d == 1) break;
                t += d;
                System.out.print("Just press Enter to roll, or type h to hold ");
                if (br.readLine().trim().equals("h")) {
                    a += t;
                    if (a > 99) break game;
                    break;
                }
            }
            for (int t = 0; ; ) {
                int d = rng.nextInt(6) + 1;
                System.out.println("computer -> [" + d + "]");
                if (d == 1) break;
                t += d;
                if (t > 19) {
                    b += t;
                    if (b > 99) break game;
                    break;
                }
            }
        }
        System.out.println("\nYou " + a + " : " + b + " Computer");
        System.out.println(a > b ? "Victory is yours." : "The computer takes the game.");
    }
}
