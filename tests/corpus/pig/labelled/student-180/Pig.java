package pig;

import java.util.Scanner;

/**
 * Assignment 4
 */
public class Pig {

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        // TODO code application logic here
        Scanner input = new Scanner(System.in);
        int total1 = 0, total2 = 0, dice, points;
        char letter;
        while (true) {
            System.out.println("PLAYER'S TURN");
            points = 0;
            letter = 'Y';
            while (letter == 'Y' || letter == 'y') {
                dice = (int) (Math.random() * 6) + 1;
                System.out.println("The dice landed on " + dice);
                if (dice == 1) {
                    points = 0;
                    break;
                }
                points = points + dice;
                System.out.println("Round points: " + points);
                System.out.println("Roll again (Y/N)?");
                letter = input.next().charAt(0);
            }
            total1 = total1 + points;
            System.out.println("Player total: " + total1 + "\tComputer total: " + total2);
            if (total1 >= 100) {
                System.out.println("PLAYER WINS");
                System.exit(0);
            }
            System.out.println("COMPUTER'S TURN");
            points = 0;
            while (points <= 19) {
                dice = (int) (Math.random() * 6) + 1;
                System.out.println("The dice landed on " + dice);
                if (dice == 1) {
                    points = 0;
                    break;
                }
                points = points + dice;
                System.out.println("Round points: " + points);
            }
            total2 = total2 + points;
            System.out.println("Player total: " + total1 + "\tComputer total: " + total2);
            if (total2 >= 100) {
                System.out.println("COMPUTER WINS");
                System.exit(0);
            }
        }
    }
}
