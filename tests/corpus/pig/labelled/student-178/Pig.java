import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        int userScore = 0, cpuScore = 0;

        do {
            userScore += userTurn(scan, rand);
            if (userScore < 100) {
                int gained = cpuTurn(rand);
                cpuScore += gained;
                System.out.println("The computer took its turn and earned " + gained + " points.");
            }
            System.out.println("Current standings: You - " + userScore + ", Computer - " + cpuScore);
        } while (userScore < 100 && cpuScore < 100);

        if (cpuScore >= 100) System.out.println("The computer reached 100 first. You lose.");
        else System.out.println("You reached 100 first. You win.");
    }

    public static int userTurn(Scanner scan, Random rand) {
        int earned = 0;
        String ans;
        do {
            int roll = rand.nextInt(6) + 1;
            System.out.println("You rolled a " + roll + "!");
            if (roll == 1) return 0;
            earned += roll;
            System.out.print("Do you want to \"roll\" or \"hold\"? ");
            ans = scan.next().toLowerCase();
        } while (ans.startsWith("r"));
        return earned;
    }

    public static int cpuTurn(Random rand) {
        int earned = 0;
        while (earned < 20) {
            int roll = rand.nextInt(6) + 1;
            if (roll == 1) return 0;
            earned += roll;
        }
        return earned;
    }
}
