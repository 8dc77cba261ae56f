public class Game {
    public static void main(String[] args) throws Exception {
        Board board1 = new Board("numbers.txt");
        while (board1.getPlayerPosition() < 100 || board1.getComputerPosition() < 100) {
            int num = (int) (Math.random() * 6) + 1;
            System.out.println("the player rolls a " + num);
            board1.setPlayerPosition(num);
            num = (int) (Math.random() * 6) + 1;
            System.out.println("the computer rolls a " + num);
            board1.setComputerPosition(num);
            System.out.println("the player is on " + board1.getPlayerPosition());
            System.out.println("the computer is on " + board1.getComputerPosition());
            board1.printBoard();
        }
    }
}
