import java.util.Random;
import java.util.Scanner;

public class Pig {
    enum Turn { PLAYER, COMPUTER }

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        var rng = new Random();
        var turn = Turn.PLAYER;
        int player = 0, computer = 0, pending = 0;
        System.out.println("""
            PIG
            Commands: r (roll), h (hold), q (quit)
            """);
        while (player < 100 && computer < 100) {
            String move;
            if (turn == Turn.PLAYER) {
                System.out.print("[player " + player + " | computer " + computer + " | turn " + pending + "] r/h/q: ");
                move = in.nextLine().strip().toLowerCase();
            } else {
                move = pending < 20 ? "r" : "h";
            }
            switch (move) {
                case "r" -> {
                    int die = rng.nextInt(1, 7);
                    System.out.println(turn + " rolled " + die);
                    pending += die;
                    if (die == 1) {
                        pending = 0;
                        turn = turn == Turn.PLAYER ? Turn.COMPUTER : Turn.PLAYER;
                    }
                }
                case "h" -> {
                    System.out.println(turn + " holds");
                    if (turn == Turn.PLAYER) player += pending;
                    else computer += pending;
                    pending = 0;
                    turn = turn == Turn.PLAYER ? Turn.COMPUTER : Turn.PLAYER;
                }
                case "q" -> {
                    System.out.println("Bye");
                    return;
                }
                default -> System.out.println("Unknown command");
            }
        }
        System.out.println("Final: player " + player + " | computer " + computer);
        System.out.println((player >= 100 ? Turn.PLAYER : Turn.COMPUTER) + " wins");
    }
}
