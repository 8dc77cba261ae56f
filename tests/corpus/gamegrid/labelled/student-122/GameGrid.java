import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

class Node {
    int xPosition;
    int yPosition;
    Node nextNode = null;
}

class LinkedList {
    Node headNode = null;
    int length = 0;

    void addHeadNode(int x, int y) {
        Node fresh = new Node();
        fresh.xPosition = x;
        fresh.yPosition = y;
        if (headNode != null) fresh.nextNode = headNode;
        headNode = fresh;
        length++;
    }

    Node removeHeadNode() {
        Node gone = headNode;
        headNode = gone.nextNode;
        length--;
        return gone;
    }
}

public class GameGrid {
    public void run() {
        int[][] a = new int[10][10];
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                if (i + j > 0 && ThreadLocalRandom.current().nextInt(1, 101) <= 18) a[i][j] = 1;
        Scanner in = new Scanner(System.in);
        LinkedList l = new LinkedList();
        int r = 0, c = 0;
        while (a[r][c] == 0 && r != 9 && c != 9) {
            System.out.print("Use the numpad: 2 is down, 6 is right -> ");
            int k;
            try {
                k = Integer.parseInt(in.nextLine().trim());
            } catch (NumberFormatException e) {
                System.out.println("Numbers only.");
                continue;
            }
            if (k == 2) l.addHeadNode(++r, c);
            else if (k == 6) l.addHeadNode(r, ++c);
        }
        System.out.println(a[r][c] == 0 ? "Result: SUCCESS" : "Result: FAILURE");
        int total = l.length;
        while (l.length > 0) {
            Node n = l.removeHeadNode();
            a[n.xPosition][n.yPosition] = 3;
        }
        a[r][c] = 9;
        System.out.println("     0  1  2  3  4  5  6  7  8  9");
        for (int i = 0; i < 10; i++) {
            System.out.print(i + " |");
            for (int j = 0; j < 10; j++) System.out.printf("%3d", a[i][j]);
            System.out.println();
        }
        System.out.println("Key: 0 open, 1 wall, 3 trail, 9 you");
        System.out.println("Move count: " + total);
    }
}
