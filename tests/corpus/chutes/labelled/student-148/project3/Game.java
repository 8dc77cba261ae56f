import java.util.*;
public class Game {
public static void main(String[] args) throws Exception{
Board b=new Board("input.txt");
Random r=new Random();
while(b.getPlayerPosition()<b.getBoardSize()){
int d=r.nextInt(6);
System.out.println("player rolled "+d);
b.setPlayerPosition(d);
d=r.nextInt(6);
System.out.println("computer rolled "+d);
b.setComputerPosition(d);
System.out.println("player is at "+b.getPlayerPosition()+" and computer is at "+b.getComputerPosition());
b.printBoard();
}
}
}
