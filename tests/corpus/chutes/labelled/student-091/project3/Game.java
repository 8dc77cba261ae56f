import java.util.*;
public class Game {
    public static void main(String[] args) throws Exception {
        Board qipan = new Board("1.txt");
        Random ran = new Random();
        while (true) {
            int[] shaizi = new int[2];
            for (int i = 0; i < 2; i++) shaizi[i] = (int) (ran.nextDouble() * 6) + 1;
            System.out.println("player dice number is " + shaizi[0]);
            qipan.setPlayerPosition(shaizi[0]);
            System.out.println("computer dice number is " + shaizi[1]);
            qipan.setComputerPosition(shaizi[1]);
            qipan.printBoard();
        }
    }
}
