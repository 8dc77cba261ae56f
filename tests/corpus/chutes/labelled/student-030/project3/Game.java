public class Game {
    static int dice;
    static int turns = 0;
    static Board board;

    static void roll() {
        dice = (int) Math.floor(Math.random() * 6) + 1;
    }

    static void finish(String who) {
        System.out.println();
        System.out.println(who + " won in " + turns + " turns");
        System.out.println("Thanks for playing chutes and ladders");
        System.exit(0);
    }

    public static void main(String[] args) {
        board = new Board("numbers.txt");
        while (Board.p < Board.BOARDSIZE && Board.c < Board.BOARDSIZE) {
            turns++;
            roll();
            System.out.print("Player rolled " + dice);
            Board.setPlayerPosition(dice);
            System.out.println(Board.news + ", now on " + Board.getPlayerPosition());
            roll();
            System.out.print("Computer rolled " + dice);
            Board.setComputerPosition(dice);
            System.out.println(Board.news + ", now on " + Board.getComputerPosition());
            Board.printBoard();
            System.out.println("");
        }
    }
}
