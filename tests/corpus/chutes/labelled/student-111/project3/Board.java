import java.io.*;
import java.util.*;

public class Board {
final int SIZE = 100;
String[] positions;
int[] configuration;
int player;
int comp;

public Board(String txt) throws IOException {
positions = new String[SIZE];
configuration = new int[SIZE];
for (int i = 0; i < SIZE; i++) positions[i] = " ";
Scanner scan = new Scanner(new FileReader(txt));
while (scan.hasNextLine()) {
String[] nums = scan.nextLine().split(",");
configuration[Integer.parseInt(nums[0])] = Integer.parseInt(nums[1]);
}
}

public int getBoardSize() { return SIZE; }
public int getPlayerPosition() { return player; }
public int getComputerPosition() { return comp; }

public void printBoard() {
for (int i = 0; i < SIZE; i++) {
if (i % 25 == 0) System.out.println();
System.out.print("[" + positions[i] + "]");
}
System.out.println();
}

public void setPlayerPosition(int dice) {
player = player + dice;
if (player > SIZE - 1) {
System.out.println("Winner: player");
System.exit(0);
}
if (configuration[player] != 0) {
if (configuration[player] < player) System.out.println("player went down a chute :(");
else System.out.println("player went up a ladder :)");
player = configuration[player];
}
positions[player] = ""; //reset
positions[player] = "P";
}

public void setComputerPosition(int dice) {
comp = comp + dice;
if (comp > SIZE - 1) {
System.out.println("Winner: computer");
System.exit(0);
}
if (configuration[comp] != 0) {
if (configuration[comp] < comp) System.out.println("computer went down a chute :(");
else System.out.println("computer went up a ladder :)");
comp = configuration[comp];
}
positions[comp] = ""; //reset
positions[comp] = "C";
}
}
