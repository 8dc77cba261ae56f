import java.util.*;
import java.io.*;
public class Board
{
final int size=40;
String positions[]=new String[size];
int configuration[]=new int[size];
int p,c;
public Board(String f)
{
for(int i=0;i<size;i++)
positions[i]="";
positions[0]="P,C";
try{
Scanner s=new Scanner(new File(f));
while(s.hasNext())
{
String x[]=s.next().split(",");
configuration[Integer.parseInt(x[0])]=Integer.parseInt(x[1]);
}
}catch(IOException e){System.out.println("no file");}
}
public int getBoardSize(){return size;}
public int getPlayerPosition(){return p;}
public int getComputerPosition(){return c;}
public void setPlayerPosition(int dice)
{
if(p==c)positions[p]="C";
else positions[p]="";
p+=dice;
if(p>=size){System.out.println("gg u won");System.exit(0);}
if(configuration[p]>p){System.out.println("u got a ladder");p=configuration[p];}
else if(configuration[p]>0){System.out.println("u got a shoot, down u go");p=configuration[p];}
if(p==c)positions[p]="P,C";
else positions[p]="P";
}
public void setComputerPosition(int dice)
{
if(p==c)positions[c]="P";
else positions[c]="";
c+=dice;
if(c>=size){System.out.println("gg cpu won");System.exit(0);}
if(configuration[c]>c){System.out.println("cpu got a ladder");c=configuration[c];}
else if(configuration[c]>0){System.out.println("cpu got a shoot, down it goes");c=configuration[c];}
if(p==c)positions[c]="P,C";
else positions[c]="C";
}
public void printBoard()
{
System.out.println(Arrays.toString(positions));
}
}
