import java.io.*;
import java.util.Random;

public class Pig {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Random rnd = new Random(System.currentTimeMillis());
        int a = 0, b = 0, round = 1;
        do {
            System.out.println("========== ROUND " + round++ + " ==========");
            int t = 0;
            while (true) {
                int x = rnd.nextInt(6) + 1;
                System.out.println("Roll -> " + x);
                if (x == 1) { t = 0; System.out.println("You lose your turn"); break; }
                t += x;
                System.out.println("Subtotal " + t + ". Press ENTER to roll again, or type h to hold");
                if (br.readLine().trim().equalsIgnoreCase("h")) break;
            }
            a += t;
            if (a < 100) {
                String rolls = "";
                t = 0;
                while (t < 20) {
                    int x = rnd.nextInt(6) + 1;
                    rolls += " " + x;
                    if (x == 1) { t = 0; break; }
                    t += x;
                }
                b += t;
                System.out.println("Computer rolls:" + rolls);
                System.out.println("Computer earns " + t);
            }
            System.out.println("YOU\tCOMPUTER");
            System.out.println(a + "\t" + b);
        } while (a < 100 && b < 100);
        System.out.println("Game over. Winner: " + (a >= 100 ? "you" : "computer"));
    }
}
