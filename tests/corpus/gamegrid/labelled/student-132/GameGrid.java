import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random random = new Random();
        Scanner scanner = new Scanner(System.in);
        int[][] gameGrid = new int[10][10];
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                if (random.nextInt(9) < 3) {
                    gameGrid[x][y] = 1;
                }
            }
        }
        gameGrid[0][0] = 0;
        int userRow = 0, userCol = 0;
        LinkedList linkedList = new LinkedList();
        boolean exit = false;
        while (!exit) {
            System.out.println("Do you want to move down or right");
            String direction = scanner.nextLine();
            if (direction == "down") {
                userRow++;
                linkedList.addHeadNode(userRow, userCol);
            } else if (direction == "right") {
                userCol++;
                linkedList.addHeadNode(userRow, userCol);
            }
            // it keeps asking forever and I can't find why
            if (gameGrid[userRow][userCol] == 1) {
                System.out.println("You failed");
                exit = true;
            } else if (userRow == 9 || userCol == 9) {
                System.out.println("You won");
                exit = true;
            }
        }
        int count = 0;
        while (linkedList.headNode != null) {
            Node node = linkedList.removeHeadNode();
            gameGrid[node.xPosition][node.yPosition] = 3;
            count++;
        }
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                System.out.print(x == userRow && y == userCol ? "X" : "" + gameGrid[x][y]);
            }
            System.out.println();
        }
        System.out.println("Moves " + count);
    }
}
