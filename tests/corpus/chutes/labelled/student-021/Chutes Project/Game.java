import java.io.*;

public class Game {
    public static void main(String[] args) throws IOException {
        Board TheBoard = new Board("numbers.txt");
        while (Board.Player < TheBoard.boardsize && Board.Computer < TheBoard.boardsize) {
            int Dice = (int) Math.round(1 + Math.random() * 5);
            System.out.println("PLAYER ROLL " + Dice);
            TheBoard.setPlayerPosition(Dice);
            int Dice2 = (int) Math.round(1 + Math.random() * 5);
            System.out.println("COMPUTER ROLL " + Dice2);
            TheBoard.setComputerPosition(Dice2);
            System.out.println("PLAYER SQUARE " + Board.Player);
            System.out.println("COMPUTER SQUARE " + Board.Computer);
            TheBoard.printBoard();
        }
    }
}
