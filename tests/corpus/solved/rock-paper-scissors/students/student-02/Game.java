import java.util.*;

public class Game {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] rps = {"rock", "paper", "scissors"};
        String computerMove = rps[new Random().nextInt(rps.length)];
        System.out.println("Please enter your move");
        String playerMove = sc.nextLine();
        System.out.println("Computer played: " + computerMove);
        if (playerMove.equals(computerMove)) {
            System.out.println("The game was a tie!");
        } else if ((playerMove.equals("rock") && computerMove.equals("scissors"))
                || (playerMove.equals("paper") && computerMove.equals("rock"))
                || (playerMove.equals("scissors") && computerMove.equals("paper"))) {
            System.out.println("You win!");
        } else {
            System.out.println("You lose!");
        }
        sc.close();
    }
}
