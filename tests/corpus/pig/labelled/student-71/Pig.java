import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Random numGen = new Random();
        Scanner read = new Scanner(System.in);
        int userGame = 0;
        int compGame = 0;

        while (userGame < 100 && compGame < 100) {
            //roll the dice
            int userDie = numGen.nextInt(6) + 1;
            int compDie = numGen.nextInt(6) + 1;
            int userTurn = 0;
            int compTurn = 0;

            //user
            boolean rolling = true;
            while (rolling) {
                System.out.println("You rolled a " + userDie);
                if (userDie == 1) {
                    userTurn = 0;
                    rolling = false;
                } else {
                    userTurn += userDie;
                    System.out.println("Your turn score is " + userTurn + ". Press r to roll and h to hold.");
                    rolling = read.next().equals("r");
                }
            }
            userGame += userTurn;

            //computer
            rolling = userGame < 100;
            while (rolling) {
                System.out.println("Computer rolled a " + compDie);
                if (compDie == 1) {
                    compTurn = 0;
                    rolling = false;
                } else {
                    compTurn += compDie;
                    rolling = compTurn < 20;
                }
            }
            compGame += compTurn;
            System.out.println("Game score: You-" + userGame + " Computer-" + compGame);
        }
        if (userGame >= 100)
            System.out.println("Congrats you win");
        else
            System.out.println("Sorry the computer wins");
    }
}
