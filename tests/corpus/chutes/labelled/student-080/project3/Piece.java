package project3;

public class Piece {
    private String name;
    private int square;
    public Piece(String name) { this.name = name; this.square = 0; }
    public String getName() { return this.name; }
    public int getSquare() { return this.square; }
    public void setSquare(int square) { this.square = square; }
    public String getLetter() { return this.name.substring(0, 1); }
}
