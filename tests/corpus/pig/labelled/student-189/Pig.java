import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int MIN = 1;
    static final int MAX = 6;
    static Random rn = new Random();

    static int getRoll() {
        return rn.nextInt(MAX - MIN) + MIN;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int[] points = new int[2];
        String[] player = {"Human", "Computer"};
        int i = 0;
        while (points[0] < 100 && points[1] < 100) {
            int acc = 0;
            boolean stop = false;
            while (!stop) {
                int r = getRoll();
                System.out.println(player[i] + " has rolled " + r);
                if (r == 1) {
                    acc = 0;
                    stop = true;
                } else {
                    acc += r;
                    if (i == 0) {
                        System.out.print("Accumulated " + acc + ". Hold (h) or roll (r)? ");
                        stop = cin.next().equals("h");
                    } else {
                        stop = acc >= 20;
                    }
                }
            }
            points[i] += acc;
            System.out.println("Human has " + points[0] + " points. Computer has " + points[1] + " points.");
            i = (i + 1) % 2;
        }
        System.out.println("The winner is " + player[i]);
    }
}
