import java.util.Scanner;

public class Pig {
    static final Scanner IN = new Scanner(System.in);

    static int roll() {
        return (int) Math.floor(Math.random() * 6) + 1;
    }

    // tried recursion for this one
    static int player(int soFar) {
        int r = roll();
        System.out.println("  you: [" + r + "]");
        if (r == 1) return 0;
        System.out.print("  " + (soFar + r) + " on the table. (c)ontinue or (s)top? ");
        if (IN.next().startsWith("s")) return soFar + r;
        return player(soFar + r);
    }

    static int robot(int soFar) {
        if (soFar >= 20) return soFar;
        int r = roll();
        System.out.println("  robot: [" + r + "]");
        return r == 1 ? 0 : robot(soFar + r);
    }

    public static void main(String[] args) {
        int p = 0, c = 0;
        for (int i = 0; Math.max(p, c) < 100; i++) {
            if (i % 2 == 0) p += player(0);
            else c += robot(0);
            System.out.println("score: you " + p + "/100, robot " + c + "/100");
        }
        System.out.println(p > c ? "you win :)" : "robot wins :(");
    }
}
