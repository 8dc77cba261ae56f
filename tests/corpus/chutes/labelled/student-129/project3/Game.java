import java.io.IOException;

public class Game {
    public static void main(String[] args) throws IOException {
        Board tablero = new Board("positions.txt");
        while (tablero.getPlayerPosition() <= tablero.getBoardSize() && tablero.getComputerPosition() <= tablero.getBoardSize()) {
            int dado = (int) (Math.random() * 6) + 1;
            System.out.println("Dice of the player: " + dado);
            tablero.setPlayerPosition(dado);
            dado = (int) (Math.random() * 6) + 1;
            System.out.println("Dice of the computer: " + dado);
            tablero.setComputerPosition(dado);
            System.out.println("The player is in " + tablero.getPlayerPosition());
            System.out.println("The computer is in " + tablero.getComputerPosition());
            tablero.printBoard();
        }
    }
}
