public class Game {
    private static int bones() {
        return (int) (new java.util.Random().nextDouble() * 6) + 1;
    }

    public static void main(String[] args) throws Exception {
        var sea = new Board("chart.txt");
        System.out.println("Ahoy, player! Race the Captain (the computer) to the X.");
        sea.printBoard();
        for (;;) {
            int n = bones();
            System.out.println("\nYe toss a " + n);
            sea.setPlayerPosition(n);
            n = bones();
            System.out.println("The Captain tosses a " + n);
            sea.setComputerPosition(n);
            System.out.println("Ye be at " + sea.getPlayerPosition() + ", the Captain be at " + sea.getComputerPosition());
            sea.printBoard();
        }
    }
}
