import java.security.SecureRandom;
import java.util.Scanner;

public class Pig {
    private enum Turn { HUMAN, COMPUTER }

    private static final SecureRandom randomNumbers = new SecureRandom();

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Turn turn = Turn.HUMAN;
        int human = 0, computer = 0, pending = 0;

        while (human < 100 && computer < 100) {
            int face = 1 + randomNumbers.nextInt(6);
            System.out.printf("%s rolled %d%n", turn, face);
            boolean done;
            if (face == 1) {
                pending = 0;
                done = true;
            } else {
                pending += face;
                if (turn == Turn.HUMAN) {
                    System.out.printf("%d at risk. Enter 1 to roll again or 0 to hold: ", pending);
                    done = input.nextInt() == 0;
                } else {
                    done = pending >= 20;
                }
            }
            if (done) {
                switch (turn) {
                    case HUMAN -> { human += pending; turn = Turn.COMPUTER; }
                    case COMPUTER -> { computer += pending; turn = Turn.HUMAN; }
                }
                pending = 0;
                System.out.printf("%nHUMAN %3d - %3d COMPUTER%n%n", human, computer);
            }
        }
        System.out.printf("%s wins%n", human >= 100 ? Turn.HUMAN : Turn.COMPUTER);
    }
}
