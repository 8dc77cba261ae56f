import java.util.Random;

public class Game {

    public static void main(String[] args) {
        Board jogo = new Board("src/casas.txt");
        Random sorteio = new Random();
        int[] faces = {1, 2, 3, 4, 5, 6};

        while (jogo.getPlayerPosition() < jogo.getBoardSize() && jogo.getComputerPosition() < jogo.getBoardSize()) {
            System.out.println("Turn of the Player");
            int dado = faces[sorteio.nextInt(faces.length)];
            System.out.println("  dice: [" + dado + "]");
            jogo.setPlayerPosition(dado);
            System.out.println("  house: " + jogo.getPlayerPosition());

            System.out.println("Turn of the Computer");
            dado = faces[sorteio.nextInt(faces.length)];
            System.out.println("  dice: [" + dado + "]");
            jogo.setComputerPosition(dado);
            System.out.println("  house: " + jogo.getComputerPosition());

            jogo.printBoard();
        }
    }
}
