import java.util.Random;
import java.util.Scanner;

public class PlayRPS {
    enum Move { Rock, Paper, Scissors }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Rules: Rock beats Scissors, Scissors beats Paper, Paper beats Rock.");
        System.out.println("If it's a tie we go again until somebody wins.\n");
        int rounds = 0;
        Move human, bot;
        do {
            System.out.print("Choose your weapon: ");
            char c = sc.next().charAt(0);
            human = c == 'r' ? Move.Rock : c == 'p' ? Move.Paper : Move.Scissors;
            bot = Move.values()[random.nextInt(3)];
            rounds++;
            System.out.println("Computer's choice: " + bot);
            if (human == bot) System.out.println("Both chose " + bot + ", so it's a tie.");
        } while (human != null && human == bot);
        if ((bot.ordinal() + 1) % 3 == human.ordinal())
            System.out.println("Congratulations, you are the winner!");
        else
            System.out.println("Sorry, the computer won this time.");
        System.out.println("Rounds played: " + rounds);
    }
}
