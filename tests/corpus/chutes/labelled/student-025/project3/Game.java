import java.util.*;
public class Game
{
  public static void main(String[] a)
  {
    Board b = new Board("cl.txt");
    for (;;) {
      int x = new Random().nextInt(6) + 1;
      System.out.println("player got " + x);
      b.setPlayerPosition(x);
      int y = new Random().nextInt(6) + 1;
      System.out.println("cpu got " + y);
      b.setComputerPosition(y);
      System.out.println("player@" + b.getPlayerPosition() + " cpu@" + b.getComputerPosition());
      b.printBoard();
      System.out.println();
    }
  }
}
