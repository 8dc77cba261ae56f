import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Pig {
    static List<Integer> sides = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6));

    static int toss() {
        Collections.shuffle(sides);
        return sides.get(0);
    }

    public static void main(String[] args) {
        Scanner inp = new Scanner(System.in);
        int A = 0; // user
        int B = 0; // computer
        while (A < 100 && B < 100) {
            int before = A;
            int now = A;
            while (true) {
                int v = toss();
                System.out.println("Your dice landed on " + v);
                if (v == 1) {
                    System.out.println("Back to " + before + " you go");
                    break;
                }
                now += v;
                System.out.println("Turn sum is " + (now - before) + ". Do you want to (c)ontinue or (p)ass the dice?");
                if (inp.next().toLowerCase().startsWith("p")) {
                    A = now;
                    break;
                }
            }
            if (A < 100) {
                now = B;
                while (now - B < 20) {
                    int v = toss();
                    System.out.println("Computers dice landed on " + v);
                    if (v == 1) {
                        now = B;
                        break;
                    }
                    now += v;
                }
                B = now;
            }
            System.out.println("The score is " + A + " (you) to " + B + " (computer)");
        }
        if (A >= 100) System.out.println("Congrats!! You beat the computer");
        else System.out.println("The computer beat you, try again");
    }
}
