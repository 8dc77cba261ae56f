package project3;

import java.util.Random;

public class Game {

	public static void main(String[] args) {
		Board theBoard = new Board("Board1.txt");
		int size = theBoard.getBoardSize();
		while (theBoard.getPlayerPosition() < size && theBoard.getComputerPosition() < size) {
			System.out.println("-- Player's turn --");
			int value = new Random().nextInt(6) + 1;
			System.out.println("Roll: " + value);
			theBoard.setPlayerPosition(value);
			System.out.println("Position: " + theBoard.getPlayerPosition());

			System.out.println("-- Computer's turn --");
			value = new Random().nextInt(6) + 1;
			System.out.println("Roll: " + value);
			theBoard.setComputerPosition(value);
			System.out.println("Position: " + theBoard.getComputerPosition());

			theBoard.printBoard();
		}
	}
}
