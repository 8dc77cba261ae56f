import java.util.*;
public class Game
{
public static void main(String args[])
{
Board b=new Board("cl.txt");
int min=1,max=6;
while(b.getPlayerPosition()<b.getBoardSize()&&b.getComputerPosition()<b.getBoardSize())
{
int d=new Random().nextInt(max-min)+min;
System.out.println("u got "+d);
b.setPlayerPosition(d);
int d2=new Random().nextInt(max-min)+min;
System.out.println("cpu got "+d2);
b.setComputerPosition(d2);
System.out.println("u@"+b.getPlayerPosition()+" cpu@"+b.getComputerPosition());
b.printBoard();
}
}
}
