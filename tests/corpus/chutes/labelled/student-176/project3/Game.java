import java.util.*;
public class Game{
  public static void main(String[] args){
    Board g=new Board("cnl.txt");
    Random r=new Random();
    while(true){
      g.setPlayerPosition(r.nextInt(6)+1);
      g.setComputerPosition(r.nextInt(6)+1);
      g.printBoard();
    }
  }
}
