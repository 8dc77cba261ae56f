import java.util.Random;
import java.util.Scanner;

public class GameGrid {

    public void run() {
        Scanner scan = new Scanner(System.in);
        int grid[][] = new int[10][10];
        for (int r = 0; r <= 9; r++) {
            for (int c = 0; c <= 9; c++) {
                int num = new Random().nextInt(4) + 1; // 1 out of 4 is a wall
                if (num == 4) grid[r][c] = 1;
            }
        }
        grid[0][0] = 0;

        System.out.print("What should I call you? ");
        String name = scan.nextLine();
        System.out.println("Good luck " + name + "!");

        LinkedList steps = new LinkedList();
        int myRow = 0, myCol = 0;
        boolean finished = false;
        while (!finished) {
            System.out.print("Right or Down? (R/D): ");
            String way = scan.nextLine().toUpperCase();
            int nextRow = myRow, nextCol = myCol;
            if (way.equals("D")) nextRow++;
            else if (way.equals("R")) nextCol++;
            else {
                System.out.println("Huh?");
                continue;
            }
            // look before stepping
            if (grid[nextRow][nextCol] == 1) {
                System.out.println("There is a wall there, " + name + ". You didn't make it.");
                finished = true;
            } else {
                myRow = nextRow;
                myCol = nextCol;
                steps.addHeadNode(myRow, myCol);
                if (myRow == 9 || myCol == 9) {
                    System.out.println("You made it, " + name + "!");
                    finished = true;
                } else {
                    System.out.println("Safe so far.");
                }
            }
        }
        int howMany = 0;
        grid[0][0] = 2;
        while (steps.headNode != null) {
            Node s = steps.removeHeadNode();
            grid[s.xPosition][s.yPosition] = 2;
            howMany++;
        }
        for (int r = 0; r <= 9; r++) {
            String line = "";
            for (int c = 0; c <= 9; c++) {
                line += (r == myRow && c == myCol) ? "U  " : grid[r][c] + "  ";
            }
            System.out.println(line + "\n");
        }
        System.out.println("Successful moves: " + howMany);
    }
}
