import java.util.Scanner;
import java.util.Random;

public class Pig {
    public static void main(String[] args) {
        Scanner myObj = new Scanner(System.in);
        Random myRand = new Random();
        int player_score = 0;
        int computer_score = 0;

        while (player_score < 100 && computer_score < 100) {
            int turn_score = 0;
            boolean rolling = true;
            while (rolling) {
                int die = myRand.nextInt(6) + 1;
                System.out.println("Player rolled a " + die);
                if (die == 1) {
                    System.out.println("No points");
                    rolling = false;
                } else {
                    turn_score += die;
                    System.out.println("Enter r to roll or h to hold:");
                    if (myObj.nextLine().equals("h")) {
                        player_score += turn_score;
                        rolling = false;
                    }
                }
            }
            turn_score = 0;
            rolling = player_score < 100;
            while (rolling) {
                int die = myRand.nextInt(6) + 1;
                System.out.println("Computer rolled a " + die);
                if (die == 1) {
                    System.out.println("No points");
                    rolling = false;
                } else {
                    turn_score += die;
                    if (turn_score >= 20) {
                        System.out.println("Computer holds at " + turn_score);
                        computer_score =+ turn_score;
                        rolling = false;
                    }
                }
            }
            System.out.println("Player score: " + player_score);
            System.out.println("Computer score: " + computer_score);
        }
        if (player_score >= 100) {
            System.out.println("Player wins!");
        } else {
            System.out.println("Computer wins!");
        }
    }
}
