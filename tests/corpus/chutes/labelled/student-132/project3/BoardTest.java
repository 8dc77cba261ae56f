public class BoardTest {
    public static void main(String[] args) {
        Board b = new Board("conf.txt");
        b.setPlayerPosition(5);
        System.out.println(b.getPlayerPosition());
        b.printBoard();
    }
}
