import java.util.*;

public class Game {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random r = new Random();
        Board level = new Board("level1.txt");
        System.out.println("=== CHUTES & LADDERS: YOU (P) vs BOT (C) ===");
        while (true) {
            System.out.print("Hit ENTER to roll...");
            keyboard.nextLine();
            int a = 1 + r.nextInt(6);
            System.out.println("You roll: " + a);
            level.movePlayer(a);
            int b = 1 + r.nextInt(6);
            System.out.println("Bot rolls: " + b);
            level.moveComputer(b);
            level.printBoard();
            System.out.println("YOU tile " + level.getPlayerPosition() + " | BOT tile " + level.getComputerPosition());
        }
    }
}
