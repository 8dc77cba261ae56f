public class Game {
    public static void main(String[] args) {
        Board b = new Board("config.txt");
        while (b.getPlayerPosition < b.getBoardSize()) {
            int dice = Math.random() * 6 + 1;
            System.out.println("Player rolls " + dice);
            b.setPlayerPosition(dice);
            int dice = Math.random() * 6 + 1;
            System.out.println("Computer rolls " + dice);
            b.setComputerPosition(dice);
            b.printBoard();
        }
    }
}
