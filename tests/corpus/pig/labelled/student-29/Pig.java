import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Random num = new Random();
        Scanner key = new Scanner(System.in);
        int score = 0;
        int compScore = 0;
        while (score < 100 && compScore < 100) {
            int turn = 0;
            int dice = num.nextInt(6) + 1;
            String reply = "y";
            while (reply.equalsIgnoreCase("y")) {
                System.out.println("You rolled: " + dice);
                if (dice == 1) {
                    turn = 0;
                    break;
                }
                turn = turn + dice;
                System.out.println("Roll again? Y or N");
                reply = key.next();
            }
            score = score + turn;
            turn = 0;
            while (score < 100 && turn < 20) {
                dice = num.nextInt(6) + 1;
                System.out.println("Computer rolled: " + dice);
                if (dice == 1) {
                    turn = 0;
                    break;
                }
                turn = turn + dice;
            }
            compScore = compScore + turn;
            System.out.println("Your score = " + score + ", computer score = " + compScore);
        }
        if (score >= 100) {
            System.out.println("Congrats you win");
        } else {
            System.out.println("Sorry the computer wins");
        }
    }
}
