import java.util.*;

class Dice {
    Random r = new Random();

    int next() {
        return r.nextInt(6) + 1;
    }
}

public class Pig {
    public static void main(String[] args) {
        Dice dice = new Dice();
        Scanner scnr = new Scanner(System.in);
        int humanBank = 0;
        int compBank = 0;
        String winner = null;

        while (winner == null) {
            System.out.println(">> Your turn");
            int hand = 0;
            while (true) {
                int v = dice.next();
                System.out.println("Roll: " + v);
                if (v == 1) {
                    System.out.println("Bust.");
                    hand = 0;
                    break;
                }
                hand += v;
                System.out.println("Hand: " + hand + ". Hold (h) or roll (r)?");
                if (scnr.next().charAt(0) == 'h') break;
            }
            humanBank += hand;

            if (humanBank >= 100) {
                winner = "Human";
            } else {
                System.out.println(">> Computer's turn");
                hand = 0;
                while (hand < 20) {
                    int v = dice.next();
                    System.out.println("Roll: " + v);
                    if (v == 1) {
                        System.out.println("Bust.");
                        break;
                    }
                    hand += v;
                }
                compBank += hand;
                if (compBank >= 100) winner = "Computer";
            }
            System.out.println("Human: " + humanBank + " Computer: " + compBank);
        }
        System.out.println(winner + " wins!");
    }
}
