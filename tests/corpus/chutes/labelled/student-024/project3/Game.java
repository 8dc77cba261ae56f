public class Game {
    static int dado() {
        return (int) (Math.random() * 6 + 1);
    }

    public static void main(String[] args) {
        Board tablero = new Board("tablero.txt");
        int ronda = 1;
        while (tablero.getPlayerPosition() < tablero.getBoardSize() && tablero.getComputerPosition() < tablero.getBoardSize()) {
            System.out.println("===== Ronda " + ronda++ + " =====");
            int d = dado();
            System.out.println("Dado Player: " + d);
            tablero.setPlayerPosition(d);
            d = dado();
            System.out.println("Dado Computer: " + d);
            tablero.setComputerPosition(d);
            System.out.println("Casilla Player: " + tablero.getPlayerPosition());
            System.out.println("Casilla Computer: " + tablero.getComputerPosition());
            tablero.printBoard();
        }
    }
}
