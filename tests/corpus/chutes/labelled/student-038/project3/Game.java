import java.util.Random;

public class Game {

    static Random hasard = new Random();

    public static void main(String[] args) throws InterruptedException {
        Board plateau = new Board("plateau.txt");
        boolean ordiCommence = hasard.nextBoolean();
        System.out.println("Pile ou face : " + (ordiCommence ? "Computer" : "Player") + " begins.");
        while (plateau.getPlayerPosition() < plateau.getBoardSize() && plateau.getComputerPosition() < plateau.getBoardSize()) {
            tour(plateau, ordiCommence);
            tour(plateau, !ordiCommence);
            plateau.printBoard();
            Thread.sleep(100);
        }
    }

    static void tour(Board p, boolean ordi) {
        int de = hasard.nextInt(6) + 1;
        if (ordi) {
            System.out.println("Computer launches the dice : " + de);
            p.setComputerPosition(de);
            System.out.println("Computer is on the case " + p.getComputerPosition());
        } else {
            System.out.println("Player launches the dice : " + de);
            p.setPlayerPosition(de);
            System.out.println("Player is on the case " + p.getPlayerPosition());
        }
    }
}
