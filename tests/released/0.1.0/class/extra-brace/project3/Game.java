public class Game {
    public static int roll() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        Board board = new Board("config.txt");
        board.printBoard();
        while (true) {
            int playerRoll = roll();
            System.out.println("Player rolled " + playerRoll);
            board.setPlayerPosition(playerRoll);
            int computerRoll = roll();
            System.out.println("Computer rolled " + computerRoll);
            board.setComputerPosition(computerRoll);
            System.out.println("Player position: " + board.getPlayerPosition());
            System.out.println("Computer position: " + board.getComputerPosition());
            board.printBoard();
            System.out.println();
        }
    }
}
}
