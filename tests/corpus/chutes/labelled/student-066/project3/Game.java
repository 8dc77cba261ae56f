public class Game {
    static int toss(String who) {
        int n = 0;
        while (n == 0) { // there is no 0 on a dice so go again
            n = (int) (Math.random() * 7);
        }
        System.out.println();
        System.out.println(who + " rolled [" + n + "]");
        return n;
    }

    public static void main(String[] args) {
        Board b = new Board("board40.txt");
        while (true) {
            b.setPlayerPosition(toss("Player"));
            b.setComputerPosition(toss("Computer"));
        }
    }
}
