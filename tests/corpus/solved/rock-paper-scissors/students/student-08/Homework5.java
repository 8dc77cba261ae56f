import java.util.Random;
import java.util.Scanner;

public class Homework5 {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        Random randGen = new Random();
        int player = 0;
        int computer = 0;
        while (player == computer) {
            System.out.println("Make your choice:");
            String choice = scnr.next();
            if (choice.equals("rock")) player = 0;
            if (choice.equals("paper")) player = 1;
            if (choice.equals("scissors")) player = 2;
            computer = randGen.nextInt(3);
            System.out.println("Computer chose " + computer);
            if (player == computer) System.out.println("Tie game, go again");
            else if (player - computer == 1 || player - computer == -2) System.out.println("Player wins");
            else System.out.println("Computer wins");
        }
    }
}
