import java.util.Random;
import java.util.Scanner;

// I used recursion for the turns since we just covered it
class Pig {
    static Random r = new Random();
    static Scanner s = new Scanner(System.in);

    static int me(int soFar) {
        int d = r.nextInt(6) + 1;
        if (d == 1) {
            System.out.println("Uh oh, you rolled a one! Nothing for you.");
            return 0;
        }
        System.out.println("Nice, you rolled a " + d + ", " + (soFar + d) + " so far");
        System.out.print("again? y/n ");
        return s.next().equals("y") ? me(soFar + d) : soFar + d;
    }

    static int comp(int soFar) {
        if (soFar >= 20) {
            System.out.println("Comp stays on " + soFar);
            return soFar;
        }
        int d = r.nextInt(6) + 1;
        if (d == 1) {
            System.out.println("Comp rolled a one! Nothing for comp.");
            return 0;
        }
        System.out.println("Comp rolled a " + d);
        return comp(soFar + d);
    }

    public static void main(String[] args) {
        int x = 0, y = 0;
        while (x <= 99 && y <= 99) {
            x += me(0);
            if (x <= 99) y += comp(0);
            System.out.println("You: " + x + "/100   Comp: " + y + "/100");
        }
        System.out.println(x > 99 ? "You win :)" : "Comp wins :(");
    }
}
