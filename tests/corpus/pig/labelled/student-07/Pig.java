import java.util.Random;
import java.util.Scanner;

public class Pig {
  public static void main(String[] args) {
    Random dice = new Random();
    Scanner scan = new Scanner(System.in);
    int total1 = 0, total2 = 0;
    do {
      int temp = 0, n;
      String a = "";
      do {
        n = dice.nextInt(6) + 1;
        System.out.println("you rolled " + n);
        if (n > 1) {
          temp += n;
          System.out.println("again? yes/no");
          a = scan.nextLine();
        }
      } while (n > 1 && a.startsWith("y"));
      if (n > 1) total1 += temp;
      temp = 0;
      do {
        n = dice.nextInt(6) + 1;
        System.out.println("computer rolled " + n);
        temp += n;
      } while (n > 1 && temp < 20);
      if (n > 1) total2 += temp;
      System.out.println("your total " + total1 + " computer total " + total2);
    } while (total1 < 100 && total2 < 100);
    if (total1 > total2) System.out.println("you won");
    else System.out.println("computer won");
  }
}
