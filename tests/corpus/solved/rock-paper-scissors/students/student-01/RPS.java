import java.util.Random;
import java.util.Scanner;

public class RPS {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        String user, comp;
        do {
            System.out.print("Enter rock, paper, or scissors: ");
            user = keyboard.nextLine();
            int n = rand.nextInt(3);
            if (n == 0) comp = "rock";
            else if (n == 1) comp = "paper";
            else comp = "scissors";
            System.out.println("You picked " + user + " and the computer picked " + comp);
            if (user.equals(comp)) {
                System.out.println("Tie! Nobody wins, play again.");
            } else if (user.equals("rock")) {
                System.out.println(comp.equals("scissors") ? "Rock smashes scissors. You win!" : "Paper covers rock. Computer wins!");
            } else if (user.equals("paper")) {
                System.out.println(comp.equals("rock") ? "Paper covers rock. You win!" : "Scissors cut paper. Computer wins!");
            } else {
                System.out.println(comp.equals("paper") ? "Scissors cut paper. You win!" : "Rock smashes scissors. Computer wins!");
            }
        } while (user.equals(comp));
    }
}
