import java.util.Scanner;
public class Pig {
  public static void main(String[] args) {
    Scanner reader = new Scanner(System.in);
    int pScore = 0;
    int cScore = 0;
    do {
      // player
      int pTurn = 0;
      String ans = "r";
      while (ans.equals("r")) {
        int x = (int) (Math.random() * 6) + 1;
        System.out.println("Player rolled: " + x);
        if (x == 1) {
          pTurn = 0;
          ans = "h";
        } else {
          pTurn += x;
          System.out.println("Press r to roll again or h to hold");
          ans = reader.next();
        }
      }
      pScore += pTurn;

      // computer
      int cTurn = 0;
      int y = 0;
      while (cTurn < 20 && y != 1) {
        y = (int) (Math.random() * 6) + 1;
        System.out.println("Computer rolled: " + y);
        cTurn += y;
      }
      if (y != 1) {
        cScore += cTurn;
      }
      System.out.println("Player: " + pScore);
      System.out.println("Computer: " + cScore);
      System.out.println("-----------");
    } while (pScore < 100 && cScore < 100);

    if (cScore >= 100) {
      System.out.println("Computer wins!!");
    } else {
      System.out.println("Player wins!!");
    }
  }
}
