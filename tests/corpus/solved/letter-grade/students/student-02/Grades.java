import java.util.*;

public class Grades {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("What did you get on the test? ");
    int test = keyboard.nextInt();
    String letter = "F";
    if (test > 90) letter = "A";
    else if (test > 80) letter = "B";
    else if (test > 70) letter = "C";
    else if (test > 60) letter = "D";
    System.out.println("You got " + test + "% which makes your grade " + letter);
  }
}
