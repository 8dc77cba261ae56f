public class Game {

    public static void main(String[] args) {
        Board bd = new Board("config.txt");
        boolean playing = true;
        while (playing) {
            int roll1 = 1 + (int) (6 * Math.random());
            System.out.println("Player got " + roll1 + " on the dice");
            bd.setPlayerPosition(roll1);
            int roll2 = 1 + (int) (6 * Math.random());
            System.out.println("Computer got " + roll2 + " on the dice");
            bd.setComputerPosition(roll2);
            System.out.println("Player spot " + bd.getPlayerPosition() + " / Computer spot " + bd.getComputerPosition());
            bd.printBoard();
        }
    }
}
