public class Game {
    public static void main(String[] args) {
        Board board = new Board("config.txt");
        while (true) {
            int dice = (int) (Math.random() * 6) + 1;
            System.out.println("Player roll " + dice);
            board.setPlayerPosition(dice);
            System.out.println("Player now at " + board.getPlayerPosition());
            int dice2 = (int) (Math.random() * 6) + 1;
            System.out.println("Computer roll " + dice2);
            board.setComputerPosition(dice2);
            System.out.println("Computer now at " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
