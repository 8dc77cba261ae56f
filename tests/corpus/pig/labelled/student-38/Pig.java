import java.util.Random;
import java.util.Scanner;

public class Pig {
  public static void main(String[] args) {
    Random rnd = new Random();
    Scanner in = new Scanner(System.in);
    int mine = 0, cpu = 0;
    while (mine < 100 && cpu < 100) {
      int sum = 0;
      while (true) {
        int d = rnd.nextInt(6) + 1;
        System.out.println("You got " + d);
        if (d == 1) { System.out.println("Turn lost"); break; }
        sum += d;
        System.out.println("Hold or roll? (h/r)");
        if (in.next().equalsIgnoreCase("h")) { mine += sum; break; }
      }
      if (mine >= 100) break;
      sum = 0;
      while (true) {
        int d = rnd.nextInt(6) + 1;
        System.out.println("CPU got " + d);
        if (d == 1) { System.out.println("Turn lost"); break; }
        sum += d;
        if (sum >= 20) { System.out.println("CPU holds"); cpu += sum; break; }
      }
    }
    System.out.println("Final score: you " + mine + ", CPU " + cpu);
    System.out.println(mine >= 100 ? "You win :)" : "CPU wins :(");
  }
}
