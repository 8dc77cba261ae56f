public class Game {
    public static void main(String[] args) {
        Board newBoard = new Board("ChutesConfig.txt");
        newBoard.printBoard();
        while (newBoard.getPlayerPosition() < 100 && newBoard.getComputerPosition() < 100) {
            int first = (int) (Math.random() * 6) + 1;
            int second = (int) (Math.random() * 6) + 1;
            System.out.println("The player rolled " + first + " and the computer rolled " + second);
            newBoard.setPlayerPosition(first);
            newBoard.setComputerPosition(second);
            System.out.println("The player is at " + newBoard.getPlayerPosition() + " and the computer is at " + newBoard.getComputerPosition());
        }
    }
}
