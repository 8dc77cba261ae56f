import java.util.*;

public class Pig {
    static final int WIN = 50; // shorter for testing

    public static void main(String[] args) {
        Random r = new Random();
        Scanner in = new Scanner(System.in);
        int p = 0, c = 0;
        while (p < WIN && c < WIN) {
            int t = 0;
            char ans;
            do {
                int x = r.nextInt(6) + 1;
                System.out.println("Player roll: " + x);
                if (x == 1) {
                    t = 0;
                    System.out.println("Turn points gone!");
                } else {
                    t += x;
                }
                System.out.print("Turn points " + t + ", r/h? ");
                ans = in.next().charAt(0);
            } while (ans == 'r');
            p += t;
            t = 0;
            while (p < WIN && t < 20) {
                int x = r.nextInt(6) + 1;
                System.out.println("Comp roll: " + x);
                if (x == 1) { t = 0; break; }
                t += x;
            }
            c += t;
            System.out.println("Player: " + p + " Comp: " + c);
        }
        System.out.println(p >= WIN ? "Player won!" : "Comp won!");
    }
}
