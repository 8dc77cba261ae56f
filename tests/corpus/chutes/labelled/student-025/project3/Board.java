import java.util.*;
import java.nio.file.*;

public class Board
{
  public final int N = 20;
  String positions[];
  int configuration[];
  int me = 0, cpu = 0;

  public Board(String f)
  {
    positions = new String[N+1];
    configuration = new int[N+1];
    Arrays.fill(positions, "");
    Arrays.fill(configuration, -1);
    positions[0] = "PC";
    try {
      for (String s : Files.readAllLines(Paths.get(f))) {
        int comma = s.indexOf(',');
        if (comma < 0) continue;
        configuration[Integer.valueOf(s.substring(0, comma))] = Integer.valueOf(s.substring(comma+1).replace(",", "").trim());
      }
    } catch (Exception e) { e.printStackTrace(); }
  }
  public int getBoardSize()
  { return N; }
  public int getPlayerPosition()
  { return me; }
  public int getComputerPosition()
  { return cpu; }

  public void setPlayerPosition(int dice)
  {
    positions[me] = positions[me].replace("P", "");
    me = me + dice;
    if (me > N) { System.out.println("gg player takes it"); System.exit(0); }
    if (configuration[me] != -1) {
      System.out.println(configuration[me] > me ? "  ladder!! :D" : "  chute D:");
      me = configuration[me];
    }
    positions[me] = "P" + positions[me];
  }
  public void setComputerPosition(int dice)
  {
    positions[cpu] = positions[cpu].replace("C", "");
    cpu = cpu + dice;
    if (cpu > N) { System.out.println("gg cpu takes it"); System.exit(0); }
    if (configuration[cpu] != -1) {
      System.out.println(configuration[cpu] > cpu ? "  ladder!! :D" : "  chute D:");
      cpu = configuration[cpu];
    }
    positions[cpu] += "C";
  }
  public void printBoard()
  {
    String out = "";
    for (String s : positions) out += s.equals("") ? ". " : s + " ";
    System.out.println(out + "FINISH");
  }
}
