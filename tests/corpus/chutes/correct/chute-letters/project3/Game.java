import java.io.FileNotFoundException;

public class Game {
    public static void main(String[] args) throws FileNotFoundException {
        Board board = new Board("/home/student/cs112/project3/chutes.cfg");
        Dice dice = new Dice();
        System.out.println("Key: L = ladder, C = chute, <P> = player, <C> = computer");
        board.printBoard();
        boolean playing = true;
        while (playing) {
            System.out.println("----------------------------------------");
            int first = dice.roll();
            System.out.println("Dice for Player: " + first);
            board.setPlayerPosition(first);
            int second = dice.roll();
            System.out.println("Dice for Computer: " + second);
            board.setComputerPosition(second);
            board.printBoard();
            System.out.println("Position of Player: " + board.getPlayerPosition());
            System.out.println("Position of Computer: " + board.getComputerPosition());
        }
    }
}
