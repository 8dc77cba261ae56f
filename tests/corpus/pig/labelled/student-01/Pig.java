import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int user = 0, comp = 0;
        while (user < 100 && comp < 100) {
            int turn = 0;
            while (true) {
                int roll = rand.nextInt(6) + 1;
                System.out.println("You rolled a " + roll);
                if (roll == 1) {
                    System.out.println("No points this turn.");
                    break;
                }
                turn += roll;
                System.out.print("Turn total is " + turn + ". (r)oll or (h)old? ");
                if (in.nextLine().equalsIgnoreCase("h")) {
                    user += turn;
                    break;
                }
            }
            if (user < 100) {
                turn = 0;
                while (turn < 20) {
                    int roll = rand.nextInt(6) + 1;
                    System.out.println("Computer rolled a " + roll);
                    if (roll == 1) {
                        turn = 0;
                        break;
                    }
                    turn += roll;
                }
                comp += turn;
            }
            System.out.println("You: " + user + "  Computer: " + comp);
        }
        System.out.println(user >= 100 ? "You win!" : "The computer wins!");
    }
}
