import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
    static int[][] theGrid = new int[10][10];
    static int userX = 0, userY = 0;
    static LinkedList theList = new LinkedList();

    public static void startGame() {
        SecureRandom theRandom = new SecureRandom();
        Scanner theScanner = new Scanner(System.in);
        int iWallChance = 30;
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (iWallChance < theRandom.nextInt(100)) theGrid[i][j] = 1;
                else theGrid[i][j] = 0;
            }
        }
        theGrid[0][0] = 0;
        printIt();
        while (stillGoing()) {
            System.out.println("Right = 1   Down = 2");
            int theMove = theScanner.nextInt();
            if (theMove == 2) userY++; else userX++;
            theList.push(userY, userX);
        }
        int theCount = 0;
        while (theList.head != null) {
            Node theNode = theList.pop();
            theGrid[theNode.x][theNode.y] = 4;
            theCount++;
        }
        printIt();
        System.out.println("MOVES: " + theCount);
    }
    static boolean stillGoing() {
        if (theGrid[userY][userX] == 1) { System.out.println("YOU LOSE"); return false; }
        if (userX == 9 || userY == 9) { System.out.println("YOU WIN"); return false; }
        return true;
    }
    static void printIt() {
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == userY && j == userX) System.out.print("U|");
                else System.out.print(theGrid[i][j] + "|");
            }
            System.out.println();
        }
    }
}
class Node { int x; int y; Node next; }
class LinkedList {
    Node head;
    void push(int x, int y) { Node n = new Node(); n.x = x; n.y = y; n.next = head; head = n; }
    Node pop() { Node n = head; head = head.next; return n; }
}
