import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board b = new Board("config.txt");
        System.out.println("Chutes and Ladders");
        b.printBoard();
        // while loop goes here
    }
}
