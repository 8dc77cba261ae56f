import java.util.*;
public class atmMachine {
  public static void main(String[] args) {
    Scanner k = new Scanner(System.in);
    double b = 500;
    for (;;) {
      System.out.print("1=bal 2=dep 3=wd 4=quit? ");
      String c = k.next();
      if (c.equals("4")) break;
      if (c.equals("1")) System.out.println(b);
      else if (c.equals("2")) { System.out.print("amt? "); b += k.nextDouble(); System.out.println("ok"); }
      else if (c.equals("3")) {
        System.out.print("amt? ");
        double x = k.nextDouble();
        if (x <= b) { b -= x; System.out.println("ok"); }
        else System.out.println("too much, cant do that");
      }
      else System.out.println("bad choice");
    }
  }
}
