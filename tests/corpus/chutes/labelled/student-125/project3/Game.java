import java.io.*;
import java.util.*;

public class Game {
  public static void main(String[] args) throws IOException {
    Board b = new Board("./game.cfg");
    int[] faces = {1, 2, 3, 4, 5, 6};
    Random r = new Random();
    System.out.println("P is the player and C is the computer");
    for (int t = 0; ; t++) {
      int d = faces[r.nextInt(faces.length)];
      if (t % 2 == 0) {
        System.out.println("P rolled " + d);
        b.setPlayerPosition(d);
      } else {
        System.out.println("C rolled " + d);
        b.setComputerPosition(d);
        System.out.println("P is at " + b.getPlayerPosition() + "; C is at " + b.getComputerPosition());
        b.printBoard();
      }
    }
  }
}
