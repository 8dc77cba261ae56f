import java.util.Scanner;
import java.io.File;
public class Board{
  final int boardSize=100;
  String[] positions=new String[boardSize];
  int[] configuration=new int[boardSize];
  int playerPos=0;
  int computerPos=0;
  public Board(String fileName){
    try{
      Scanner s=new Scanner(new File(fileName));
      while(s.hasNext()){
        String line=s.next();
        int comma=line.indexOf(",");
        int a=Integer.parseInt(line.substring(0,comma));
        int b=Integer.parseInt(line.substring(comma+1,line.length()-1));
        configuration[a]=b;
      }
    }catch(Exception e){
      System.out.println("error");
    }
  }
  public int getBoardSize(){return boardSize;}
  public int getPlayerPosition(){return playerPos;}
  public int getComputerPosition(){return computerPos;}
  public void setPlayerPosition(int dice){
    playerPos+=dice;
    if(playerPos>=boardSize){
      System.out.println("PLAYER WINS!!!");
      System.exit(0);
    }
    if(configuration[playerPos]>playerPos){
      playerPos=configuration[playerPos];
      System.out.println("Player took a ladder");
    }else if(configuration[playerPos]!=0){
      playerPos=configuration[playerPos];
      System.out.println("Player took a chute");
    }
  }
  public void setComputerPosition(int dice){
    computerPos+=dice;
    if(computerPos>=boardSize){
      System.out.println("COMPUTER WINS!!!");
      System.exit(0);
    }
  }
  public void printBoard(){
    for(int i=0;i<boardSize;i++){
      positions[i]="";
      if(i==playerPos) positions[i]+="P";
      if(i==computerPos) positions[i]+="C";
      if(positions[i].equals("")) System.out.print(i+" ");
      else System.out.print(positions[i]+" ");
      if((i+1)%10==0) System.out.println();
    }
  }
}
