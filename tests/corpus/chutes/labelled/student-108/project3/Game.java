public class Game{
  public static void main(String[] args){
    Board b=new Board("config.txt");
    while(b.getPlayerPosition()<b.getBoardSize()&&b.getComputerPosition()<b.getBoardSize()){
      int pd=(int)(Math.random()*6+1);
      int cd=(int)(Math.random()*6+1);
      System.out.println("Player rolls "+pd+" and Computer rolls "+cd);
      b.setPlayerPosition(pd);
      b.setComputerPosition(cd);
      System.out.println("Player is on "+b.getPlayerPosition()+" and Computer is on "+b.getComputerPosition());
      b.printBoard();
    }
  }
}
