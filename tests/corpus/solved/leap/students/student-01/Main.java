import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int y = s.nextInt();
    if (y%400==0) System.out.println("yep");
    else if (y%100==0) System.out.println("nope");
    else if (y%4==0) System.out.println("yep");
    else System.out.println("nope");
  }
}
