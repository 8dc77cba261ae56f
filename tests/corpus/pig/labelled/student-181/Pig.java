import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Random die = new Random();
        Scanner in = new Scanner(System.in);
        int bank = 0;
        int cBank = 0;
        while (bank < 100 && cBank < 100) {
            int turn = 0;
            int roll;
            while (true) {
                roll = die.nextInt(6) + 1;
                System.out.println("> you roll " + roll);
                if (roll == 1) {
                    System.out.println("> turn lost");
                    break;
                }
                turn += roll;
                System.out.println("> turn total " + turn + ", r to roll / h to hold");
                String cmd = in.nextLine();
                if (cmd.equals("h")) {
                    bank += roll;
                    break;
                }
            }
            if (bank < 100) {
                for (turn = 0; turn < 20; turn += roll) {
                    roll = die.nextInt(6) + 1;
                    System.out.println("> computer rolls " + roll);
                    if (roll == 1) {
                        System.out.println("> turn lost");
                        turn = 0;
                        break;
                    }
                }
                cBank += turn;
            }
            System.out.println("> you: " + bank + " computer: " + cBank);
        }
        System.out.println(bank >= 100 ? "> you win" : "> computer wins");
    }
}
