import java.util.Scanner;
public class Pig {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int p1 = 0, p2 = 0, temp, dice;
    boolean gameOver = false;
    while (!gameOver) {
      temp = 0;
      System.out.println("your turn");
      while (true) {
        dice = 1 + (int)(6 * Math.random());
        System.out.println("you got " + dice);
        if (dice == 1) { System.out.println("oops"); break; }
        temp += dice;
        System.out.println("hold? y/n");
        String s = input.next();
        if (s.equals("y")) { p1 += temp; break; }
      }
      System.out.println("you=" + p1 + " computer=" + p2);
      if (p1 > 100) {
        System.out.println("you won");
        gameOver = true;
      } else {
        temp = 0;
        System.out.println("computers turn");
        while (true) {
          dice = 1 + (int)(6 * Math.random());
          System.out.println("computer got " + dice);
          if (dice == 1) { System.out.println("oops"); break; }
          temp += dice;
          if (temp >= 20) { p2 += temp; break; }
        }
        System.out.println("you=" + p1 + " computer=" + p2);
        if (p2 > 100) {
          System.out.println("you lost");
          gameOver = true;
        }
      }
    }
  }
}
