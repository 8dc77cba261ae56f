import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner myScanner = new Scanner(System.in);
        int player_score = 0;
        int computer_score = 0;
        int game_over = 0;

        while (game_over == 0) {
            // points go on straight away and get put back on a 1
            int saved = player_score;
            while (true) {
                int dice_roll = (int) (Math.random() * 600) % 6 + 1;
                System.out.println("Dice roll for you = " + dice_roll);
                if (dice_roll == 1) {
                    player_score = saved;
                    System.out.println("Turn total is gone");
                    break;
                }
                player_score += dice_roll;
                System.out.println("Turn total = " + (player_score - saved));
                System.out.println("Enter H for hold, any other key for roll");
                String letter = myScanner.nextLine();
                if (letter.equals("H") || letter.equals("h")) break;
            }
            if (player_score >= 100) {
                game_over = 1;
            } else {
                saved = computer_score;
                while (computer_score < saved + 20) {
                    int dice_roll = (int) (Math.random() * 600) % 6 + 1;
                    System.out.println("Dice roll for computer = " + dice_roll);
                    if (dice_roll == 1) {
                        computer_score = saved;
                        System.out.println("Turn total is gone");
                        break;
                    }
                    computer_score += dice_roll;
                }
                if (computer_score >= 100) game_over = 2;
            }
            System.out.println("Score for you = " + player_score);
            System.out.println("Score for computer = " + computer_score);
        }
        if (game_over == 1) System.out.println("WINNER = YOU");
        if (game_over == 2) System.out.println("WINNER = COMPUTER");
    }
}
