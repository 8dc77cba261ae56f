import java.util.*;

public class Pig {
    static Scanner sc = new Scanner(System.in);
    static Random r = new Random();

    // recursion!
    static int human(int soFar) {
        int d = r.nextInt(6) + 1;
        System.out.println("you -> " + d);
        if (d == 1) return 0;
        System.out.print("again? [y/n] ");
        return sc.next().startsWith("y") ? human(soFar + d) : soFar + d;
    }

    static int robot(int soFar) {
        if (soFar >= 20) return soFar;
        int d = r.nextInt(6) + 1;
        System.out.println("cpu -> " + d);
        return d == 1 ? 0 : robot(soFar + d);
    }

    static void play(int h, int c) {
        System.out.println("scores: you=" + h + " cpu=" + c);
        if (c >= 100) {
            System.out.println("cpu wins");
            return;
        }
        h += human(0);
        if (h >= 100) {
            System.out.println("you win, " + h + " to " + c);
            return;
        }
        play(h, c + robot(0));
    }

    public static void main(String[] args) {
        play(0, 0);
    }
}
