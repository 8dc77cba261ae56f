import java.util.Random;
import java.util.Scanner;

public class Pig {
  private static Random r = new Random();
  private static Scanner s = new Scanner(System.in);

  private static int user(int soFar) {
    int d = r.nextInt(6) + 1;
    System.out.println("you: rolled " + d);
    if (d == 1) return 0;
    System.out.println("turn=" + (soFar + d) + ", roll again? (true/false)");
    return s.nextBoolean() ? user(soFar + d) : soFar + d;
  }

  private static int cpu(int soFar) {
    if (soFar >= 20) return soFar;
    int d = r.nextInt(6) + 1;
    System.out.println("cpu: rolled " + d);
    return d == 1 ? 0 : cpu(soFar + d);
  }

  private static void check(int u, int c) {
    System.out.println("scores: you=" + u + " cpu=" + c);
    if (u >= 100 || c >= 100) {
      System.out.println(u >= 100 ? "you win" : "cpu wins");
      System.exit(0);
    }
  }

  public static void main(String[] a) {
    int u = 0, c = 0;
    while (true) {
      u += user(0);
      check(u, c);
      c += cpu(0);
      check(u, c);
    }
  }
}
