import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board tahta = new Board(args[0]);
        Random zar = new Random();
        int tur = 0;
        while (tahta.getComputerPosition() < tahta.getBoardSize() && tahta.getPlayerPosition() < tahta.getBoardSize()) {
            tur++;
            System.out.println("\nTour " + tur);
            int z1 = 6 - zar.nextInt(6);
            System.out.println("Computer\tdice=" + z1);
            tahta.setComputerPosition(z1);
            int z2 = 6 - zar.nextInt(6);
            System.out.println("User\t\tdice=" + z2);
            tahta.setPlayerPosition(z2);
            tahta.printBoard();
            System.out.println("Computer\tposition=" + tahta.getComputerPosition());
            System.out.println("User\t\tposition=" + tahta.getPlayerPosition());
        }
    }
}
