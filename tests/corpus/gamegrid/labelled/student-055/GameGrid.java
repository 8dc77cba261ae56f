import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    int[][] grid = new int[10][10];
    int iUserRow, iUserCol;

    public void run(){
        SecureRandom sr = new SecureRandom();
        Scanner input = new Scanner(System.in);
        LinkedList moves = new LinkedList();
        int iWallChance = 30;
        for(int y = 0; y < 10; y++){
            for(int x = 0; x < 10; x++){
                grid[y][x] = sr.nextInt(100) <= iWallChance ? 1 : 0;
            }
        }
        grid[0][0] = 0;
        show();
        boolean exit = false;
        while(!exit){
            int goDown = 0;
            int goRight = 0;
            System.out.println("Enter 2 to move down, 6 to move right (like the numpad)");
            int num = input.nextInt();
            if(num == 2){ goDown = 1; }
            else if(num == 6){ goRight = 1; }
            else { System.out.println("Wrong number"); continue; }

            iUserRow += goDown;
            iUserCol += goRight;
            //save the move
            moves.addHeadNode(goDown, goRight);

            if(grid[iUserRow][iUserCol] == 1){
                System.out.println("You hit a wall :(");
                exit = true;
            }
            else if(iUserRow > 8 || iUserCol > 8){
                System.out.println("You made it :)");
                exit = true;
            }
        }
        int total = 0;
        while(moves.headNode != null){
            Node m = moves.removeHeadNode();
            grid[m.xPosition][m.yPosition] = 7; //only shows a couple 7s not sure why
            total++;
        }
        show();
        System.out.println(total + " moves total");
    }

    void show(){
        for(int y = 0; y < 10; y++){
            for(int x = 0; x < 10; x++){
                if(y == iUserRow && x == iUserCol){ System.out.print(" X"); }
                else { System.out.print(" " + grid[y][x]); }
            }
            System.out.print("\n");
        }
    }
}
