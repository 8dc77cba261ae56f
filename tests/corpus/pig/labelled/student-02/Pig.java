import java.util.*;

public class Pig {
    static Random gen = new Random();
    static Scanner kb = new Scanner(System.in);

    static int toss() {
        return gen.nextInt(5) + 1;
    }

    static int human() {
        int sum = 0;
        String more = "y";
        while (more.equals("y")) {
            int d = toss();
            System.out.println("Die: " + d);
            if (d == 1) return 0;
            sum += d;
            System.out.print("You have " + sum + " so far. Keep going? (y/n) ");
            more = kb.next();
        }
        return sum;
    }

    static int cpu() {
        int sum = 0;
        while (sum < 20) {
            int d = toss();
            System.out.println("Die: " + d);
            if (d == 1) return 0;
            sum += d;
        }
        return sum;
    }

    public static void main(String[] args) {
        int p = 0, c = 0;
        while (true) {
            System.out.println("-- Player turn --");
            p += human();
            System.out.println("Player " + p + ", CPU " + c);
            if (p >= 100) { System.out.println("Player wins"); return; }
            System.out.println("-- CPU turn --");
            c += cpu();
            System.out.println("Player " + p + ", CPU " + c);
            if (c >= 100) { System.out.println("CPU wins"); return; }
        }
    }
}
