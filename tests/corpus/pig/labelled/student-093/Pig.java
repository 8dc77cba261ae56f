import java.util.Scanner;
import java.util.Random;

public class Pig {

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random random = new Random();
        int score = 0, compscore = 0, dice, turn;

        while (score < 100 && compscore < 100) {
            turn = 0;
            while (true) {
                dice = random.nextInt(6) + 1;
                System.out.println("You rolled a " + dice + "!");
                if (dice == 1) {
                    System.out.println("No points for you");
                    break;
                }
                turn = turn + dice;
                System.out.println("Roll again? (y/n)");
                String choice = scan.nextLine();
                if (choice == "y") {
                    System.out.println("Rolling...");
                } else {
                    score = score + turn;
                    break;
                }
            }
            if (score < 100) {
                turn = 0;
                do {
                    dice = random.nextInt(6) + 1;
                    System.out.println("The computer rolled a " + dice + "!");
                    if (dice == 1) turn = 0;
                    else turn = turn + dice;
                } while (dice != 1 && turn < 20);
                compscore = compscore + turn;
            }
            System.out.println("You: " + score + " Computer: " + compscore);
        }
        if (score >= 100) System.out.println("YOU WIN");
        if (compscore >= 100) System.out.println("COMPUTER WINS");
    }
}
