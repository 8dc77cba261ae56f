import java.util.Random;
import java.util.Scanner;
public class GameGrid {
    public void run() {
        int[][] grid = new int[10][10];
        Random rand = new Random();
        Scanner input = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            for (int k = 0; k < 10; k++) {
                if (rand.nextInt(10) < 3) grid[i][k] = 1;
            }
        }
        grid[0][0] = 0;
        int iUserRow = 0, iUserCol = 0;
        boolean exit = false;
        while (exit == false) {
            LinkedList path = new LinkedList();
            System.out.println("down or right?");
            String choice = input.nextLine();
            if (choice.equals("down")) iUserRow++;
            else iUserCol++;
            path.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) { System.out.println("Failed"); exit = true; }
            else if (iUserRow == 9 || iUserCol == 9) { System.out.println("Won"); exit = true; }
        }
        int moves = 0;
        // red line here, dont know why, path is right above
        while (path.headNode != null) {
            Node n = path.removeHeadNode();
            grid[n.xPosition][n.yPosition] = 3;
            moves++;
        }
        for (int i = 0; i < 10; i++) {
            for (int k = 0; k < 10; k++) System.out.print(grid[i][k] + " ");
            System.out.println();
        }
        System.out.println("moves " + moves);
    }
}
class Node { int xPosition; int yPosition; Node nextNode; }
class LinkedList {
    Node headNode;
    void addHeadNode(int x, int y) {
        Node n = new Node();
        n.xPosition = x; n.yPosition = y; n.nextNode = headNode;
        headNode = n;
    }
    Node removeHeadNode() {
        headNode = headNode.nextNode;
        return headNode;
    }
}
