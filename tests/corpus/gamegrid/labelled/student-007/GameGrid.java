import java.util.Arrays;
import java.util.LinkedList;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] arr = new int[10][10];
        for (int i = 0; i < 100; i++) {
            int roll = (int) (Math.random() * 10);
            if (roll < 3) arr[i / 10][i % 10] = 1;
        }
        arr[0][0] = 0;

        // java already has a linked list so I used that one
        LinkedList<int[]> visited = new LinkedList<>();
        int down = 0, across = 0;
        visited.addFirst(new int[] {down, across});

        Scanner sc = new Scanner(System.in);
        while (true) {
            System.out.println("Currently at " + down + "," + across + ". Enter 0 for down, 1 for right");
            int ans = Integer.parseInt(sc.nextLine());
            if (ans == 0) down++;
            else if (ans == 1) across++;
            else continue;
            visited.addFirst(new int[] {down, across});

            if (arr[down][across] == 1) {
                System.out.println("Blocked! Game over.");
                break;
            }
            if (down == 9 || across == 9) {
                System.out.println("Made it! Game over.");
                break;
            }
        }
        sc.close();

        System.out.println("Total player moves = " + visited.size());
        while (!visited.isEmpty()) {
            int[] p = visited.removeFirst();
            arr[p[0]][p[1]] = 5;
        }
        arr[down][across] = 9;
        for (int[] a : arr) System.out.println(Arrays.toString(a));
    }
}
