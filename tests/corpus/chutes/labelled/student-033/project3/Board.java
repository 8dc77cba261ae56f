import java.util.*;
import java.io.*;
public class Board{
   private final int LENGTH=100;
   private String[] positions;
   private int[] configuration;
   private int playerSpot;
   private int computerSpot;

   public Board(String inFile) throws FileNotFoundException{
      positions=new String[LENGTH];
      configuration=new int[LENGTH];
      Scanner input=new Scanner(new File(inFile));
      while(input.hasNextLine()){
         Scanner line=new Scanner(input.nextLine()).useDelimiter(",");
         configuration[line.nextInt()]=line.nextInt();
      }
   }//end constructor
   public int getBoardSize(){
      return LENGTH;
   }
   public int getPlayerPosition(){
      return playerSpot;
   }
   public int getComputerPosition(){
      return computerSpot;
   }
   public void setPlayerPosition(int dice){
      playerSpot+=dice;
      if(playerSpot>=LENGTH){
         System.out.println("Congratulations Player, you win!!!");
         System.exit(0);
      }
      if(configuration[playerSpot]!=0){
         int before=playerSpot;
         playerSpot=configuration[playerSpot];
         if(before>playerSpot)
            System.out.println("Yay! Player landed on a ladder");
         else
            System.out.println("Oh no! Player landed on a chute");
      }
   }//end setPlayerPosition
   public void setComputerPosition(int dice){
      computerSpot+=dice;
      if(computerSpot>=LENGTH){
         System.out.println("Congratulations Player, you win!!!");
         System.exit(0);
      }
      if(configuration[computerSpot]!=0){
         int before=computerSpot;
         computerSpot=configuration[computerSpot];
         if(before>computerSpot)
            System.out.println("Yay! Computer landed on a ladder");
         else
            System.out.println("Oh no! Computer landed on a chute");
      }
   }//end setPlayerPosition
   public void printBoard(){
      for(int i=0;i<LENGTH;i++){
         if(i==playerSpot&&i==computerSpot) positions[i]="*P,C*";
         else if(i==playerSpot) positions[i]="*P*";
         else if(i==computerSpot) positions[i]="*C*";
         else positions[i]=""+i;
         System.out.print(positions[i]+"\t");
         if((i+1)%10==0) System.out.print("\n");
      }
   }//end printBoard
}//end class
