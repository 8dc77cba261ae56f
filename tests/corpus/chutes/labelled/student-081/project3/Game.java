public class Game{
public static void main(String args[]){
Board b=new Board("input.txt");
int p=0,c=0;
while(p<b.SIZE&&c<b.SIZE){
int dice1=(int)(Math.random()*6+1);
System.out.println("player rolled "+dice1);
b.setPlayerPosition(dice1);
int dice2=(int)(Math.random()*6+1);
System.out.println("computer rolled "+dice2);
b.setComputerPosition(dice2);
p=b.getPlayerPosition();
c=b.getComputerPosition();
System.out.println("player is at "+p+" computer is at "+c);
b.printBoard();
}
//whoever is farther
if(p>c){
System.out.println("player wins");
}
else if(c>p){
System.out.println("computer wins");
}
else{
System.out.println("its a tie");
}
}
}
