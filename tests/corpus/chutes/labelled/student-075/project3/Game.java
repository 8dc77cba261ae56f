public class Game {
    public static void main(String[] args) {
        Board tablero = new Board("tablero.txt");
        int ronda = 1, antes, dado;
        do {
            System.out.println("\n===== Ronda " + ronda + " =====");
            antes = tablero.getPlayerPosition();
            dado = (int) Math.floor(Math.random() * 6 + 1);
            System.out.println("Player throws the dado: " + dado);
            tablero.setPlayerPosition(dado);
            // if he is not where he should be something happened
            if (tablero.getPlayerPosition() > antes + dado) System.out.println("Escalera! Player goes up the stairs");
            if (tablero.getPlayerPosition() < antes + dado) System.out.println("Tobogan! Player goes down the slide");

            antes = tablero.getComputerPosition();
            dado = (int) Math.floor(Math.random() * 6 + 1);
            System.out.println("Computer throws the dado: " + dado);
            tablero.setComputerPosition(dado);
            if (tablero.getComputerPosition() > antes + dado) System.out.println("Escalera! Computer goes up the stairs");
            if (tablero.getComputerPosition() < antes + dado) System.out.println("Tobogan! Computer goes down the slide");

            tablero.printBoard();
            System.out.println("Posicion Player = " + tablero.getPlayerPosition());
            System.out.println("Posicion Computer = " + tablero.getComputerPosition());
            ronda++;
        } while (tablero.getPlayerPosition() < 100 || tablero.getComputerPosition() < 100);
    }
}
