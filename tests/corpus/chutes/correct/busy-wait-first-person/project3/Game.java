public class Game {
    static void pause() {
        long until = System.currentTimeMillis() + 100;
        while (System.currentTimeMillis() < until) {
            // just wait
        }
    }

    static int dice() {
        return (int) Math.ceil(Math.random() * 6);
    }

    public static void main(String[] args) {
        Board b = new Board("C:\\Users\\student\\Desktop\\board.txt");
        System.out.println("Hello, I am the computer and I go first.");
        do {
            int mine = dice();
            System.out.println("I threw " + mine);
            b.setComputerPosition(mine);
            pause();
            int yours = dice();
            System.out.println("You threw " + yours);
            b.setPlayerPosition(yours);
            System.out.println("I am on " + b.getComputerPosition() + " and you are on " + b.getPlayerPosition());
            b.printBoard();
        } while (b.getComputerPosition() < b.getBoardSize() && b.getPlayerPosition() < b.getBoardSize());
    }
}
