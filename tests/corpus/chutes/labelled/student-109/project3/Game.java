public class Game {
    static int die() {
        return (int) Math.ceil(Math.random() * 6);
    }

    public static void main(String[] args) throws Exception {
        Board b = new Board("cl.txt");
        while (b.getPlayerPosition() < b.getBoardSize() && b.getComputerPosition() < b.getBoardSize()) {
            int d = die();
            System.out.println("I roll a " + d + ".");
            b.setComputerPosition(d);
            d = die();
            System.out.println("You roll a " + d + ".");
            b.setPlayerPosition(d);
            System.out.println("I am on " + b.getComputerPosition() + " and you are on " + b.getPlayerPosition() + ".");
            b.printBoard();
        }
    }
}
