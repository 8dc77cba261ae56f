import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rg = new Random();
        int userPts = 0, compPts = 0;
        while (userPts < 100 && compPts < 100) {
            int thisTurn = 0;
            while (true) {
                int face = rg.nextInt(6) + 1;
                System.out.println("You roll a " + face);
                if (face == 1) {
                    userPts -= thisTurn;
                    break;
                }
                thisTurn += face;
                userPts += face;
                System.out.print("This turn: " + thisTurn + ". Press 1 to hold, 2 to roll: ");
                if (in.nextInt() == 1) {
                    userPts += thisTurn;
                    break;
                }
            }
            if (userPts < 100) {
                thisTurn = 0;
                while (true) {
                    int face = rg.nextInt(6) + 1;
                    System.out.println("Computer rolls a " + face);
                    if (face == 1) break;
                    thisTurn += face;
                    if (thisTurn >= 20) {
                        compPts += thisTurn;
                        break;
                    }
                }
            }
            System.out.println("SCORES: you " + userPts + ", computer " + compPts);
        }
        System.out.println(userPts >= 100 ? "You take the win!" : "Computer takes the win!");
    }
}
