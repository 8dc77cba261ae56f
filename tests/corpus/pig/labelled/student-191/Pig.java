import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) throws InterruptedException {
        Scanner sc = new Scanner(System.in);
        Random rd = new Random();
        int myPts = 0, machinePts = 0;
        game:
        while (true) {
            int cur = 0;
            while (true) {
                int v = rd.nextInt(6) + 1;
                System.out.println("Your dice is: " + v);
                if (v == 1) {
                    System.out.println("You lost the points of this turn");
                    break;
                }
                cur += v;
                System.out.println("Points of turn: " + cur + ". Write 1 for hold, 2 for roll again");
                String op = sc.next();
                while (!op.equals("1") && !op.equals("2")) {
                    System.out.println("Option not valid, write 1 or 2");
                    op = sc.next();
                }
                if (op.equals("1")) {
                    myPts += cur;
                    if (myPts >= 100) break game;
                    break;
                }
            }
            System.out.println("Machine is thinking...");
            Thread.sleep(200);
            cur = 0;
            while (true) {
                int v = rd.nextInt(6) + 1;
                System.out.println("Machine dice is: " + v);
                if (v == 1) {
                    System.out.println("Machine lost the points of this turn");
                    break;
                }
                cur += v;
                if (cur >= 20) {
                    machinePts += cur;
                    if (machinePts >= 100) break game;
                    break;
                }
            }
            System.out.println("Total you: " + myPts + " / Total machine: " + machinePts);
        }
        System.out.println("Total you: " + myPts + " / Total machine: " + machinePts);
        System.out.println(myPts >= 100 ? "End of game, you are the winner" : "End of game, the machine is the winner");
    }
}
