import java.util.*;

public class Pig {
  static int you, pc;
  static Random rnd = new Random();

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("*** PIG ***");
    while (you < 100 && pc < 100) {
      user(in);
      if (you < 100) computer();
      System.out.println("[ You: " + you + " ] [ PC: " + pc + " ]");
    }
    if (you >= 100) System.out.println("*** You win ***");
    if (pc >= 100) System.out.println("*** PC wins ***");
  }

  static void user(Scanner in) {
    int run = 0;
    for (;;) {
      int d = 1 + rnd.nextInt(6);
      System.out.println("You roll... " + d);
      if (d == 1) {
        System.out.println("Bust!");
        return;
      }
      run += d;
      System.out.print(run + " at stake. [B]ank or [R]oll? ");
      if (in.next().equalsIgnoreCase("b")) {
        you += run;
        return;
      }
    }
  }

  static void computer() {
    int run = 0;
    while (run < 20) {
      int d = 1 + rnd.nextInt(6);
      System.out.println("PC rolls... " + d);
      if (d == 1) {
        System.out.println("Bust!");
        break;
      }
      run += d;
    }
    pc += run;
  }
}
