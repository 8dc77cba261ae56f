import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Pig {
    public static int rollDie() {
        return ThreadLocalRandom.current().nextInt(6) + 1;
    }

    public static void printBoard(int score1, int score2) {
        System.out.println("*******************");
        System.out.println("* You:      " + score1);
        System.out.println("* Computer: " + score1);
        System.out.println("*******************");
    }

    public static void main(String[] args) {
        Scanner inp = new Scanner(System.in);
        int score1 = 0;
        int score2 = 0;
        for (;;) {
            int t1 = 0;
            int r = rollDie();
            System.out.println("You got a " + r);
            while (r > 1) {
                t1 += r;
                System.out.print("Turn: " + t1 + ". Another roll? (yes/no) ");
                if (inp.next().equalsIgnoreCase("no")) {
                    score1 += t1;
                    break;
                }
                r = rollDie();
                System.out.println("You got a " + r);
            }
            if (score1 >= 100) break;

            int t2 = 0;
            do {
                r = rollDie();
                System.out.println("Computer got a " + r);
                t2 += r;
            } while (r > 1 && t2 < 20);
            if (r > 1) {
                System.out.println("Computer holds");
                score2 += t2;
            }
            if (score2 >= 100) break;
            printBoard(score1, score2);
        }
        printBoard(score1, score2);
        System.out.println(score1 >= 100 ? "You win :)" : "Computer wins :(");
    }
}
