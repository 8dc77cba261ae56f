import java.util.Random;

public class Game {
    static Random zufall = new Random();
    static int wuerfeln() { return Math.abs(zufall.nextInt() % 6) + 1; }

    public static void main(String[] args) throws java.io.IOException {
        String datei = "brett.txt";
        if (args.length > 0) datei = args[0];
        Board brett = new Board(datei);
        boolean duBistDran = zufall.nextBoolean();
        System.out.println(duBistDran ? "Coin toss: you begin." : "Coin toss: I begin.");
        while (true) {
            int w = wuerfeln();
            if (duBistDran) {
                System.out.println("You dice a " + w);
                brett.setPlayerPosition(w);
                System.out.println("You stand on field " + brett.getPlayerPosition());
            } else {
                System.out.println("I dice a " + w);
                brett.setComputerPosition(w);
                System.out.println("I stand on field " + brett.getComputerPosition());
            }
            brett.printBoard();
            duBistDran = !duBistDran;
        }
    }
}
