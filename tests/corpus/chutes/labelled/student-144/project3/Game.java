public class Game {
    public static void main(String[] args) {
        Board game = new Board("config.txt");
        while (true) {
            int a = (int) (Math.random() * 6 + 1);
            System.out.println("player roll = " + a);
            game.setPlayerPosition(a);
            int b = (int) (Math.random() * 6 + 1);
            System.out.println("computer roll = " + b);
            game.setComputerPosition(b);
            System.out.println("player pos = " + game.getPlayerPosition());
            System.out.println("computer pos = " + game.getComputerPosition());
            game.printBoard();
        }
    }
}
