public class Game {
    private final Board brett = new Board("spielplan.txt");
    private final Wuerfel wuerfel = new Wuerfel();

    private void runde() {
        brett.setPlayerPosition(wuerfel.werfen("Player"));
        brett.setComputerPosition(wuerfel.werfen("PC"));
        System.out.println("Player stays on field " + brett.getPlayerPosition() + ", PC stays on field " + brett.getComputerPosition());
        brett.printBoard();
        System.out.println("~".repeat(53));
    }

    public static void main(String[] args) {
        Game spiel = new Game();
        while (true) {
            spiel.runde();
        }
    }
}
