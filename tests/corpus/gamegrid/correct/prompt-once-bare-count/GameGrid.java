import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] g = new int[10][10];
        SecureRandom r = new SecureRandom();
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                if (r.nextInt(100) < 10) g[i][j] = 1;
        g[0][0] = 0;

        Scanner k = new Scanner(System.in);
        LinkedList l = new LinkedList();
        int x = 0, y = 0;
        boolean go = true;
        System.out.println("keep typing d for down or r for right");
        while (go) {
            String m = k.next();
            if (m.equals("d")) x++;
            if (m.equals("r")) y++;
            l.addHeadNode(x, y);
            if (g[x][y] == 1) {
                System.out.print("you failed");
                go = false;
            } else if (x == 9 || y == 9) {
                System.out.print("you win");
                go = false;
            }
        }

        int c = 0;
        while (l.headNode != null) {
            Node n = l.removeHeadNode();
            g[n.xPosition][n.yPosition] = 3;
            c++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == x && j == y) System.out.print("X");
                else System.out.print(g[i][j]);
            }
            System.out.println();
        }
        System.out.println(c);
    }
}

class Node {
    int xPosition;
    int yPosition;
    Node nextNode;
}

class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node node = new Node();
        node.xPosition = x;
        node.yPosition = y;
        node.nextNode = headNode;
        headNode = node;
    }

    public Node removeHeadNode() {
        Node old = headNode;
        headNode = headNode.nextNode;
        return old;
    }
}
