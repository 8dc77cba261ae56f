import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rd = new Random();
        int s1 = 0, s2 = 0;
        boolean userUp = true;
        while (Math.max(s1, s2) < 100) {
            int acc = 0;
            boolean stop = false;
            while (!stop) {
                int n = rd.nextInt(6) + 1;
                System.out.println((userUp ? "You get " : "Computer gets ") + n);
                acc += n;
                if (n == 1) {
                    acc = 0;
                    stop = true;
                } else if (userUp) {
                    System.out.print("h to hold, anything else rolls: ");
                    stop = sc.nextLine().equals("h");
                } else if (acc >= 20) {
                    stop = true;
                }
            }
            if (userUp) s1 += acc; else s2 += acc;
            System.out.println("Standings: You " + s1 + " / Computer " + s2);
            userUp = !userUp;
        }
        // whoever's turn it is just got to 100
        if (userUp) {
            System.out.println("Game over, you win.");
        } else {
            System.out.println("Game over, the computer wins.");
        }
    }
}
