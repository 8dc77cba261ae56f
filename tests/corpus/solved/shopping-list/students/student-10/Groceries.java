import java.util.Scanner;
import java.util.ArrayList;

public class Groceries {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    ArrayList<String> g = new ArrayList<>();
    int x = 0;
    while (x != 4) {
      System.out.println("1 - add\n2 - remove\n3 - show\n4 - quit");
      x = Integer.valueOf(s.nextLine());
      if (x == 1) {
        System.out.println("Add what?");
        g.add(s.nextLine());
      } else if (x == 2) {
        System.out.println("Remove what?");
        String r = s.nextLine();
        if (g.contains(r)) g.remove(r);
        else System.out.println(r + " isn't on the list");
      } else if (x == 3) {
        System.out.println("Here are your items:");
        for (String i : g) System.out.println(i);
      }
    }
    System.out.println("bye");
  }
}
