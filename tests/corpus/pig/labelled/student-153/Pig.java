import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Dice dice = new Dice();
        int one = 0, two = 0;
        while (one < 100 && two < 100) {
            int hand = 0;
            while (true) {
                dice.roll();
                System.out.println("Player rolls a " + dice.getValue());
                if (dice.getValue() == 1) {
                    System.out.println("Player busts");
                    break;
                }
                hand += dice.getValue();
                System.out.println("Hand is worth " + hand + ". Roll again (r) or stay (s)?");
                if (scan.next().equals("s")) {
                    one += hand;
                    break;
                }
            }
            if (one < 100) {
                hand = 0;
                dice.roll();
                while (hand < 20) {
                    System.out.println("Computer rolls a " + dice.getValue());
                    if (dice.getValue() == 1) {
                        System.out.println("Computer busts");
                        hand = 0;
                        break;
                    }
                    hand += dice.getValue();
                }
                two += hand;
            }
            System.out.println("Player has " + one + ", Computer has " + two);
        }
        System.out.println("And the winner is... " + (one >= 100 ? "Player" : "Computer"));
    }
}
