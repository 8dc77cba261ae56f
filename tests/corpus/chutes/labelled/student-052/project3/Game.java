public class Game {
    public static int dado() {
        return (int) Math.floor(Math.random() * 6) + 1;
    }

    public static void main(String[] args) throws Exception {
        Board tablero = new Board(args[0]);
        int ronda = 0;
        while (tablero.getPlayerPosition() < tablero.getBoardSize()) {
            ronda = ronda + 1;
            System.out.println("======= RONDA " + ronda + " =======");
            int d1 = dado();
            System.out.println("Dado of the Player: " + d1);
            tablero.setPlayerPosition(d1);
            int d2 = dado();
            System.out.println("Dado of the Computer: " + d2);
            tablero.setComputerPosition(d2);
            tablero.printBoard();
            System.out.println("Player stay in " + tablero.getPlayerPosition());
            System.out.println("Computer stay in " + tablero.getComputerPosition());
        }
    }
}
