import java.util.*;
public class rps_game {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    Random r = new Random();
    List<String> m = Arrays.asList("rock", "paper", "scissors");
    String[][] res = {{"tie", "lose", "win"}, {"win", "tie", "lose"}, {"lose", "win", "tie"}};
    String out = "tie";
    while (out.equals("tie")) {
      int p = m.indexOf(sc.next());
      int c = r.nextInt(3);
      out = res[p][c];
      System.out.println("cpu: " + m.get(c) + " -> you " + out);
    }
  }
}
