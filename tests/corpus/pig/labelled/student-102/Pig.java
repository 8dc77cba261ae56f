import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int userTotal = 0;
        int userRound = 0;
        int compTotal = 0;
        int compRound = 0;
        int die;

        while (userTotal < 100 && compTotal < 100) {
            userRound = 0;
            char again = 'y';
            while (again == 'y' || again == 'Y') {
                die = 1 + (int) (6 * Math.random());
                System.out.println("You roll a " + die);
                if (die == 1) {
                    userRound = 0;
                    again = 'n';
                } else {
                    userRound += die;
                    System.out.print("Points this round: " + userRound + ". Another roll (y or n)? ");
                    again = input.next().charAt(0);
                }
            }
            userTotal += userRound;

            if (userTotal < 100) {
                do {
                    die = 1 + (int) (6 * Math.random());
                    System.out.println("Computer rolls a " + die);
                    if (die == 1) {
                        compRound = 0;
                    } else {
                        compRound += die;
                    }
                } while (die != 1 && compRound < 20);
                compTotal += compRound;
            }
            System.out.println("You have " + userTotal + " points. Computer has " + compTotal + " points.");
        }
        if (userTotal >= 100) {
            System.out.println("You won the game!");
        } else {
            System.out.println("Computer won the game!");
        }
    }
}
