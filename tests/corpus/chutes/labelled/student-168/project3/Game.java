public class Game {
    public static void main(String[] args) throws Exception {
        Board b = new Board("config.txt");
        java.util.Random die = new java.util.Random();
        while (true) {
            int n = die.nextInt(6) + 1;
            System.out.println("Player Dice: " + n);
            b.setPlayerPosition(n);
            System.out.println("Player Position: " + b.getPlayerPosition());
            n = die.nextInt(6) + 1;
            System.out.println("Computer Dice: " + n);
            b.setComputerPosition(n);
            System.out.println("Computer Position: " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
