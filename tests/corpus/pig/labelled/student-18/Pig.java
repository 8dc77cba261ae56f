import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random die = new Random();
    static Scanner reader = new Scanner(System.in);

    public static void main(String[] args) throws InterruptedException {
        System.out.println("Welcome to PIG");
        System.out.println("Careful: a 1 wipes out the turn. 100 points wins.");
        String replay;
        do {
            int me = 0, ai = 0;
            while (me < 100 && ai < 100) {
                me += myTurn(me);
                if (me < 100) ai += aiTurn();
                System.out.println("| Player: " + me + " | AI: " + ai + " |");
            }
            System.out.println(me >= 100 ? "Player is the champion!" : "AI is the champion!");
            System.out.print("Play again? (y/n): ");
            replay = reader.next();
        } while (replay.equalsIgnoreCase("y"));
    }

    static int myTurn(int banked) {
        int t = 0;
        while (true) {
            int r = die.nextInt(6) + 1;
            System.out.println("Player rolled a " + r + ".");
            if (r == 1) return 0;
            t += r;
            System.out.println("Holding now would put you at " + (banked + t) + ".");
            System.out.print("Roll again? (y/n): ");
            if (reader.next().equalsIgnoreCase("n")) return t;
        }
    }

    static int aiTurn() throws InterruptedException {
        int t = 0;
        while (t < 20) {
            Thread.sleep(150);
            int r = die.nextInt(6) + 1;
            System.out.println("AI rolled a " + r + ".");
            if (r == 1) return 0;
            t += r;
        }
        System.out.println("AI holds at " + t + ".");
        return t;
    }
}
