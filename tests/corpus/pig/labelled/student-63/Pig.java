import java.util.Random;
import java.util.Scanner;

public class Pig {
    enum State { USER, COMPUTER, DONE }

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        var rng = new Random();
        var state = State.USER;
        int user = 0, comp = 0, pending = 0;
        System.out.println("""
            Pig
            Commands: a = roll again, p = pass (hold your points)
            """);
        while (state != State.DONE) {
            int roll = rng.nextInt(1, 7);
            pending = roll == 1 ? 0 : pending + roll;
            System.out.printf("[%s] roll=%d turn=%d%n", state, roll, pending);
            boolean over = roll == 1 || switch (state) {
                case USER -> {
                    System.out.print("a/p> ");
                    yield in.next().equals("p");
                }
                default -> pending >= 20;
            };
            if (!over) continue;
            if (state == State.USER) {
                user += pending;
                state = State.COMPUTER;
            } else {
                comp += pending;
                state = State.USER;
            }
            pending = 0;
            System.out.printf("score: user=%d computer=%d%n", user, comp);
            if (user >= 100 || comp >= 100) state = State.DONE;
        }
        System.out.println("winner: " + (user >= 100 ? "user" : "computer"));
    }
}
