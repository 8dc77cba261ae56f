import java.util.Random;

public class Game {
    public static void main(String[] args) throws Exception {
        Board b = new Board("level1.txt");
        Random rng = new Random();
        while (true) {
            int[] d = {rng.nextInt(6) + 1, rng.nextInt(6) + 1};
            b.setPlayerPosition(d[0]);
            b.setComputerPosition(d[1]);
            System.out.printf("%-10s%6s%10s%n", "", "Roll", "Position");
            System.out.printf("%-10s%6d%10d%n", "Player", d[0], b.getPlayerPosition());
            System.out.printf("%-10s%6d%10d%n", "Computer", d[1], b.getComputerPosition());
            b.printBoard();
            System.out.println();
        }
    }
}
