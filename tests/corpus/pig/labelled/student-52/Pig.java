import java.util.Scanner;

public class Pig {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int player = 0;
    int computer = 0;
    while (player < 100 && computer < 100) {
      int temp = 0;
      String answer = "";
      do {
        int num = (int)(6 * Math.random()) + 1;
        System.out.println("You rolled " + num);
        if (num == 1) {
          temp = 0;
          System.out.println("You get nothing this turn");
          break;
        }
        temp += num;
        System.out.println("Your turn total is " + temp);
        System.out.println("Do you want to roll or hold?");
        answer = in.nextLine();
      } while (answer == "roll");
      player += temp;

      if (player >= 100) {
        System.out.println("You won the game");
      } else {
        temp = 0;
        while (temp < 20) {
          int num = (int)(6 * Math.random()) + 1;
          System.out.println("Computer rolled " + num);
          if (num == 1) {
            temp = 0;
            break;
          }
          temp += num;
        }
        computer += temp;
        if (computer >= 100) {
          System.out.println("Computer won the game");
        }
      }
      System.out.println("Player score is " + player);
      System.out.println("Computer score is " + computer);
    }
  }
}
