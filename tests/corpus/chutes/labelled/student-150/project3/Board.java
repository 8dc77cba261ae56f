import java.util.*;
import java.io.*;

public class Board {
   final int BOARDSIZE = 100;
   String[] positions = new String[BOARDSIZE];
   int[] configuration = new int[BOARDSIZE];
   int user = 0;
   int ai = 0;

   public Board(String txt) throws FileNotFoundException {
      Arrays.fill(positions, "-");
      positions[0] = "P,C";
      Scanner file = new Scanner(new File(txt));
      while (file.hasNextLine()) {
         Scanner line = new Scanner(file.nextLine()).useDelimiter(",");
         if (line.hasNextInt())
            configuration[line.nextInt()] = line.nextInt();
      }
   }
   public int getBoardSize() { return BOARDSIZE; }
   public int getPlayerPosition() { return user; }
   public int getComputerPosition() { return ai; }

   public void setPlayerPosition(int dice) {
      user += dice;
      if (user >= BOARDSIZE) {
         System.out.println("Player wins the game!");
         System.exit(0);
      }
      if (configuration[user] > 0) {
         if (configuration[user] > user) System.out.println("Player goes up a ladder");
         else System.out.println("Player goes down a chute");
         user = configuration[user];
      }
      positions[user] = user == ai ? "P,C" : "P";
   }
   public void setComputerPosition(int dice) {
      ai += dice;
      if (ai >= BOARDSIZE) {
         System.out.println("Computer wins the game!");
         System.exit(0);
      }
      if (configuration[ai] > 0) {
         if (configuration[ai] > ai) System.out.println("Computer goes up a ladder");
         else System.out.println("Computer goes down a chute");
         ai = configuration[ai];
      }
      positions[ai] = user == ai ? "P,C" : "C";
   }
   public void printBoard() {
      for (int r = 0; r < 10; r++) {
         for (int c = 0; c < 10; c++)
            System.out.print(positions[r * 10 + c] + "\t");
         System.out.println();
      }
   }
}
