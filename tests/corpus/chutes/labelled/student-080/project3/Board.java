package project3;
import java.nio.file.*;

public class Board {
    private final int numberOfSquares = 100;
    private String[] positions = new String[numberOfSquares + 1];
    private Integer[] configuration = new Integer[numberOfSquares + 1];
    private Piece human = new Piece("Player");
    private Piece robot = new Piece("Computer");

    public Board(String configurationFile) {
        try {
            for (String line : Files.readAllLines(Paths.get(configurationFile))) {
                if (line.isBlank()) continue;
                String[] tokens = line.split(",");
                this.configuration[Integer.parseInt(tokens[0])] = Integer.parseInt(tokens[1]);
            }
        } catch (java.io.IOException e) {
            System.err.println("Problem reading " + configurationFile);
            System.exit(1);
        }
    }
    public int getBoardSize() { return this.numberOfSquares; }
    public int getPlayerPosition() { return this.human.getSquare(); }
    public int getComputerPosition() { return this.robot.getSquare(); }
    public void setPlayerPosition(int dice) { this.doTheMove(human, robot, dice); }
    public void setComputerPosition(int dice) { this.doTheMove(robot, human, dice); }

    private void doTheMove(Piece who, Piece other, int dice) {
        int from = who.getSquare();
        who.setSquare(from + dice);
        if (who.getSquare() > numberOfSquares) {
            System.out.println(other.getName() + " loses, " + who.getName() + " wins!");
            System.exit(0);
        }
        Integer destination = configuration[who.getSquare()];
        if (destination != null) {
            if (destination.intValue() > who.getSquare())
                System.out.println(who.getName() + " climbed a ladder (" + who.getSquare() + " -> " + destination + ")");
            else
                System.out.println(who.getName() + " fell down a chute (" + who.getSquare() + " -> " + destination + ")");
            who.setSquare(destination);
        }
        System.out.println(who.getName() + " moved from " + from + " to " + who.getSquare());
        this.printBoard();
    }
    public String toString() {
        String result = "";
        for (int i = 0; i <= numberOfSquares; i++) {
            positions[i] = "";
            if (human.getSquare() == i) positions[i] += human.getLetter();
            if (robot.getSquare() == i) positions[i] += robot.getLetter();
            result += String.format("%03d:%-3s", i, positions[i]);
            if (i % 10 == 0) result += "\n";
        }
        return result;
    }
    public void printBoard() { System.out.println(this); }
}
