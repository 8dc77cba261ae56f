import java.util.Scanner;
import java.util.Random;

public class Pig {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner scanner = new Scanner(System.in);
        int total = 0;
        int total2 = 0;
        int win = 0;
        while (win == 0) {
            int points = 0;
            String letter = "r";
            while (letter.equals("r")) {
                int number = rand.nextInt(6) + 1;
                System.out.println("you rolled a " + number);
                if (number == 1) {
                    System.out.println("you loose your points for this turn");
                    points = 0;
                } else {
                    points = points + number;
                }
                System.out.println("turn points: " + points);
                System.out.println("type r to roll agian or h to hold");
                letter = scanner.next();
            }
            total = total + points;
            if (total >= 100) {
                win = 1;
            } else {
                points = 0;
                while (points < 20) {
                    int number = rand.nextInt(6) + 1;
                    System.out.println("computer rolled a " + number);
                    if (number == 1) {
                        points = 0;
                        break;
                    }
                    points = points + number;
                }
                total2 = total2 + points;
                if (total2 >= 100) win = 2;
            }
            System.out.println("your total is " + total + " and the computers total is " + total2);
        }
        if (win == 1) System.out.println("YOU WIN!!!!");
        if (win == 2) System.out.println("COMPUTER WINS!!!!");
    }
}
