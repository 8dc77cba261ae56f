public class Game {
public static void main(String[] args) throws Exception {
Board board = new Board("file.txt");
for (;;) {
int dice = (int) Math.round(Math.random() * 5) + 1;
System.out.println("player rolled: " + dice);
board.setPlayerPosition(dice);
int dice2 = (int) Math.round(Math.random() * 5) + 1;
System.out.println("computer rolled: " + dice2);
board.setComputerPosition(dice2);
System.out.println("player at: " + board.getPlayerPosition() + "  computer at: " + board.getComputerPosition());
board.printBoard();
}
}
}
