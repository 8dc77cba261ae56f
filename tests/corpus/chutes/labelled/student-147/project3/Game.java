public class Game {
    public static void main(String[] args) {
        Board board = new Board("data/layout.txt");
        Die die = new Die(6);
        boolean humansTurn = true;
        System.out.println("Welcome to Chutes and Ladders! First one off the board wins.");
        while (true) {
            int n = die.roll();
            if (humansTurn) {
                System.out.println("Human gets a " + n);
                board.setPlayerPosition(n);
                System.out.println("Human now stands on " + board.getPlayerPosition());
            } else {
                System.out.println("Robot gets a " + n);
                board.setComputerPosition(n);
                System.out.println("Robot now stands on " + board.getComputerPosition());
            }
            board.printBoard();
            humansTurn = !humansTurn;
        }
    }
}
