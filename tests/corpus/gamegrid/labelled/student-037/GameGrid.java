import java.util.Scanner;
import java.security.SecureRandom;
public class GameGrid {
    public void run(){
        Scanner input = new Scanner(System.in);
        SecureRandom gen = new SecureRandom();
        int[][] iGrid = new int[10][10];
        for(int i = 0; i < 10; i++){
            for(int j = 0; j < 10; j++){
                if(gen.nextInt(100) < 28){
                    iGrid[i][j] = 1;
                }
            }
        }
        iGrid[0][0] = 0;
        LinkedList tracker = new LinkedList();
        int iUserRow = 0, iUserCol = 0;
        boolean end = false;
        while(!end){
            System.out.println("Enter 1 for down, enter 2 for right.");
            int go = input.nextInt();

            //check where they are
            if(iGrid[iUserRow][iUserCol] == 1){
                System.out.println("You are in a wall. You fail!");
                end = true;
            }else if(iUserRow == 9 || iUserCol == 9){
                System.out.println("You are at the edge. You win!");
                end = true;
            }else{
                if(go == 1){
                    iUserRow++;
                }else{
                    iUserCol++;
                }
                tracker.addHeadNode(iUserRow, iUserCol);
            }
        }
        int turns = 0;
        for(Node n = tracker.removeHeadNode(); n != null; n = tracker.removeHeadNode()){
            iGrid[n.xPosition][n.yPosition] = 8;
            turns++;
        }
        for(int i = 0; i < 10; i++){
            for(int j = 0; j < 10; j++){
                System.out.print("|" + (i == iUserRow && j == iUserCol ? "#" : iGrid[i][j]));
            }
            System.out.println("|");
        }
        System.out.println("Turns taken - " + turns);
    }
}
