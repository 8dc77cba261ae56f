import java.util.Scanner;

public class Pig {
    static int rollDie() {
        return (int) Math.round(Math.random() * 5) + 1;
    }

    public static void main(String[] args) {
        Scanner kbd = new Scanner(System.in);
        int person = 0, computer = 0;
        while (person < 100 && computer < 100) {
            int round = 0;
            String go = "r";
            while (go.equals("r")) {
                int value = rollDie();
                System.out.println("You rolled " + value);
                if (value == 1) {
                    round = 0;
                    go = "";
                } else {
                    round += value;
                    System.out.print("Round points: " + round + " -- r to roll, h to hold: ");
                    go = kbd.next();
                }
            }
            person += round;
            if (person < 100) {
                round = 0;
                for (int i = 0; i < 3; i++) {
                    int value = rollDie();
                    System.out.println("Computer rolled " + value);
                    if (value == 1) {
                        round = 0;
                        break;
                    }
                    round += value;
                }
                computer += round;
            }
            System.out.println("Your points: " + person);
            System.out.println("Computer points: " + computer);
        }
        if (person >= 100) System.out.println("Nice, you won!");
        else System.out.println("You lost to the computer.");
    }
}
