import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final String GREEN = "\u001B[32m", RED = "\u001B[31m", RESET = "\u001B[0m";

    static void pause() {
        try {
            Thread.sleep(150);
        } catch (InterruptedException e) {
            // nothing
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int you = 0, bot = 0;
        game:
        while (true) {
            int streak = 0;
            while (true) {
                int roll = rand.nextInt(6) + 1;
                System.out.println(GREEN + "\uD83C\uDFB2 You rolled a " + roll + RESET);
                if (roll == 1) { System.out.println("rip, there goes your streak"); break; }
                streak += roll;
                System.out.print("streak: " + streak + " | hit r to roll or h to hold > ");
                if (in.nextLine().strip().equalsIgnoreCase("h")) { you += streak; break; }
            }
            System.out.println("You: " + you + " pts, Bot: " + bot + " pts");
            if (you >= 100) break game;
            streak = 0;
            while (streak < 20) {
                pause();
                int roll = rand.nextInt(6) + 1;
                System.out.println(RED + "\uD83C\uDFB2 Bot rolled a " + roll + RESET);
                if (roll == 1) { System.out.println("lol the bot busted"); streak = 0; break; }
                streak += roll;
            }
            bot += streak;
            System.out.println("You: " + you + " pts, Bot: " + bot + " pts");
            if (bot >= 100) break game;
        }
        System.out.println(you >= 100 ? "GG, you win!!" : "GG, bot wins this one");
    }
}
