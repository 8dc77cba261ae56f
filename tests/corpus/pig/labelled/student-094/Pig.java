import java.security.SecureRandom;
import java.util.Scanner;

public class Pig {
    private enum Status { CONTINUE, WON, LOST }

    private static final SecureRandom randomNumbers = new SecureRandom();
    private static final String[] WORDS = {"", "one", "two", "three", "four", "five", "six"};

    private static int rollDie(String who) {
        int face = 1 + randomNumbers.nextInt(6);
        System.out.printf("%s rolled a %s (%d)%n", who, WORDS[face], face);
        return face;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Status status = Status.CONTINUE;
        int human = 0;
        int machine = 0;

        while (status == Status.CONTINUE) {
            int points = 0;
            turn:
            while (true) {
                int face = rollDie("You");
                if (face == 1) break;
                points += face;
                while (true) {
                    System.out.printf("Turn points: %d. Type ROLL or HOLD: ", points);
                    switch (input.nextLine().trim().toUpperCase()) {
                        case "ROLL":
                            continue turn;
                        case "HOLD":
                            human += points;
                            break turn;
                        default:
                            System.out.println("Invalid entry.");
                    }
                }
            }
            if (human >= 100) {
                status = Status.WON;
            } else {
                points = 0;
                while (points < 20) {
                    int face = rollDie("Computer");
                    if (face == 1) {
                        points = 0;
                        break;
                    }
                    points += face;
                }
                machine += points;
                if (machine >= 100) status = Status.LOST;
            }
            System.out.printf("You: %d/100   Computer: %d/100%n%n", human, machine);
        }
        System.out.println(status == Status.WON ? "You have won." : "You have lost to the computer.");
    }
}
