import java.util.Random;
import java.util.Scanner;

public class Pig {
    Scanner keyboard = new Scanner(System.in);
    String name;
    int mine, theirs;

    int roll() {
        Random r = new Random();
        return r.nextInt(6) + 1;
    }

    void userTurn() {
        int run = 0;
        while (true) {
            System.out.print(name + ", press R to roll or H to hold: ");
            String k = keyboard.nextLine().toUpperCase();
            if (k.equals("H")) {
                mine += run;
                return;
            } else if (k.equals("R")) {
                int x = roll();
                System.out.println("The die shows " + x + ".");
                if (x == 1) {
                    System.out.println("Oink! You lose your turn.");
                    return;
                }
                run += x;
                System.out.println("Points this turn: " + run);
            } else {
                System.out.println("I don't know that key.");
            }
        }
    }

    void computerTurn() {
        int run = 0;
        System.out.print("The computer rolls:");
        while (run < 20) {
            int x = roll();
            System.out.print(" " + x);
            if (x == 1) {
                System.out.println(" ...oink!");
                return;
            }
            run += x;
        }
        System.out.println(" ...and holds.");
        theirs += run;
    }

    void play() {
        System.out.print("Enter your name: ");
        name = keyboard.nextLine();
        while (mine < 100 && theirs < 100) {
            userTurn();
            if (mine < 100) computerTurn();
            System.out.println(name + " has " + mine + " points. The computer has " + theirs + " points.");
        }
        System.out.println((mine >= 100 ? name : "The computer") + " wins!");
    }

    public static void main(String[] args) {
        new Pig().play();
    }
}
