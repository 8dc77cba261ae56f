import java.util.*;
import java.io.*;
public class Board{
  final int n=100;
  String[] b=new String[n+1];
  int[] cl=new int[n+1];
  int p=0,c=0;
  public Board(String f){
    try{
      Scanner s=new Scanner(new File(f));
      s.useDelimiter("[^0-9]+");
      while(s.hasNext()){int i=s.nextInt();cl[i]=s.nextInt();}
    }catch(Exception e){System.out.println(e);}
  }
  public int getBoardSize(){return n;}
  public int getPlayerPosition(){return p;}
  public int getComputerPosition(){return c;}
  public void setPlayerPosition(int dice){
    System.out.print("P rolls "+dice+", ");
    p+=dice;
    if(p>n){System.out.println("P wins");System.exit(0);}
    if(cl[p]>0){System.out.print(cl[p]>p?"climbs ladder, ":"falls down chute, ");p=cl[p];}
    System.out.println("now on "+p);
  }
  public void setComputerPosition(int dice){
    System.out.print("C rolls "+dice+", ");
    c+=dice;
    if(c>n){System.out.println("C wins");System.exit(0);}
    if(cl[c]>0){System.out.print(cl[c]>c?"climbs ladder, ":"falls down chute, ");c=cl[c];}
    System.out.println("now on "+c);
  }
  public void printBoard(){
    Arrays.fill(b,"-");
    b[p]="P";b[c]="C";
    if(p==c)b[p]="P,C";
    for(String x:b)System.out.print(x+" ");
    System.out.println();
  }
}
