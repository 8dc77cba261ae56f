import java.util.Random;
public class Game {
public static void main(String[] args){
Board game=new Board("config.txt");
Random rand=new Random();
while(true){
int roll=rand.nextInt(6);
System.out.println("player rolls "+roll);
game.setPlayerPosition(roll);
int roll2=rand.nextInt(6);
System.out.println("computer rolls "+roll2);
game.setComputerPosition(roll2);
System.out.println("player is at "+game.getPlayerPosition()+" computer is at "+game.getComputerPosition());
game.printBoard();
}}}
