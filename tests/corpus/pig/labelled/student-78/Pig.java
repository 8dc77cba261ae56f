import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random rand = new Random();

    static void say(String s) {
        System.out.println(s);
    }

    public static void main(String[] args) {
        Scanner kbd = new Scanner(System.in);
        say("RULES: rolls of 2-6 add up, a 1 loses them. The computer holds at 20.");
        say("You win if you get to 100 before the computer does.");
        int score = 0, enemy = 0;
        while (score < 100 && enemy < 100) {
            say("");
            say("You: " + score + " pts (" + (100 - score) + " to go)");
            say("Computer: " + enemy + " pts (" + (100 - enemy) + " to go)");
            int risk = 0;
            boolean alive = true;
            while (alive) {
                int x = rand.nextInt(6) + 1;
                if (x == 1) {
                    say("Uh oh, you rolled a one. Turn over.");
                    alive = false;
                } else {
                    risk += x;
                    say("Nice, you rolled a " + x + ", that's " + risk + " for the turn.");
                    say("Risk another roll (1) or hold (2)?");
                    while (!kbd.hasNextInt()) {
                        kbd.next();
                        say("Numbers only please");
                    }
                    if (kbd.nextInt() == 2) {
                        score += risk;
                        alive = false;
                    }
                }
            }
            risk = 0;
            alive = score < 100;
            while (alive) {
                int x = rand.nextInt(6) + 1;
                if (x == 1) {
                    say("The computer rolled a one. Lucky you!");
                    alive = false;
                } else {
                    risk += x;
                    say("The computer rolled a " + x + ", that's " + risk + " for the turn.");
                    if (risk >= 20) {
                        enemy += risk;
                        alive = false;
                    }
                }
            }
        }
        say("You: " + score + " pts, Computer: " + enemy + " pts");
        say(score >= 100 ? "You're the champion!" : "You lost to the computer.");
    }
}
