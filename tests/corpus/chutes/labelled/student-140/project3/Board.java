import java.util.Scanner;
import java.io.File;
import java.io.FileNotFoundException;

public class Board
{
    // instance variables
    private final int SIZE = 100;
    private String[] positions;
    private int[] configuration;
    private int playerNum;
    private int compNum;

    public Board(String f) throws FileNotFoundException
    {
        positions = new String[SIZE];
        configuration = new int[SIZE];
        playerNum = 0;
        compNum = 0;
        positions[0] = "P,C";
        Scanner kb = new Scanner(new File(f));
        while(kb.hasNext()){
            String[] nums = kb.next().split(",");
            configuration[Integer.parseInt(nums[0])] = Integer.parseInt(nums[1]);
        }
    }

    public int getBoardSize(){
        return SIZE;
    }

    public int getPlayerPosition(){
        return playerNum;
    }

    public int getComputerPosition(){
        return compNum;
    }

    public void setPlayerPosition(int dice){
        if(playerNum + dice >= SIZE){
            System.out.println("Player wins, computer loses");
            System.exit(0);
        }
        if(playerNum == compNum){ positions[playerNum] = "C"; }
        else{ positions[playerNum] = ""; }
        playerNum += dice;
        if(configuration[playerNum] != 0){
            if(playerNum < configuration[playerNum]){ System.out.println("Player took the ladder to spot " + configuration[playerNum]); }
            else{ System.out.println("Player took the shoot down to spot " + configuration[playerNum]); }
            playerNum = configuration[playerNum];
        }
        if(playerNum == compNum){ positions[playerNum] = "P,C"; }
        else{ positions[playerNum] = "P"; }
    }

    public void setComputerPosition(int dice){
        if(compNum + dice >= SIZE){
            System.out.println("Computer wins, player loses");
            System.exit(0);
        }
        if(playerNum == compNum){ positions[compNum] = "P"; }
        else{ positions[compNum] = ""; }
        compNum += dice;
        if(configuration[compNum] != 0){
            if(compNum < configuration[compNum]){ System.out.println("Computer took the ladder to spot " + configuration[compNum]); }
            else{ System.out.println("Computer took the shoot down to spot " + configuration[compNum]); }
            compNum = configuration[compNum];
        }
        if(playerNum == compNum){ positions[compNum] = "P,C"; }
        else{ positions[compNum] = "C"; }
    }

    public void printBoard(){
        for(int i = 0; i < SIZE; i++){
            System.out.print("|" + positions[i]);
            if(i % 10 == 9){ System.out.println("|"); }
        }
    }
}
