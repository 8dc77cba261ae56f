package pig;

import java.util.Scanner;

public class Pig {
    public static final int GOAL = 100;

    public static void main(String[] args) {
        Player[] players = { new Human(new Scanner(System.in)), new Computer() };
        int i = 0;
        while (true) {
            players[i].takeTurn();
            System.out.println("SCOREBOARD");
            for (Player p : players) {
                System.out.printf("  %-10s%4d%n", p.name, p.score);
            }
            if (players[i].score >= GOAL) break;
            i = 1 - i;
        }
        System.out.println(players[i].name + " has won the game.");
    }
}
