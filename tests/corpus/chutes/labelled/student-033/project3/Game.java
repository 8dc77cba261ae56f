import java.io.*;
public class Game{
   public static void main(String[] args) throws FileNotFoundException{
      Board cl=new Board("ChutesAndLadders.txt");
      boolean playing=true;
      while(playing){
         int toss=(int)(6*Math.random())+1;
         System.out.println("--Player's turn--\nRoll: "+toss);
         cl.setPlayerPosition(toss);
         System.out.println("Spot: "+cl.getPlayerPosition());
         toss=(int)(6*Math.random())+1;
         System.out.println("--Computer's turn--\nRoll: "+toss);
         cl.setComputerPosition(toss);
         System.out.println("Spot: "+cl.getComputerPosition());
         cl.printBoard();
      }//end while
   }//end main
}//end class
