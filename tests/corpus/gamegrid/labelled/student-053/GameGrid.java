import java.util.Random;
import java.util.Scanner;
public class GameGrid {
  public void run() {
    Scanner sc=new Scanner(System.in);
    int[][] g=new int[10][10];
    g[0][0]=0; //start is open
    for(int i=0;i<=9;i++)
      for(int j=0;j<=9;j++) {
        Random r=new Random();
        int n=r.nextInt(10)+1;
        if(n==1||n==2||n==3) g[i][j]=1;
        else g[i][j]=0;
      }
    int r=0,c=0;
    System.out.println("type D for down and R for right, hit enter after each one");
    for(;;) {
      if(g[r][c]==1) {
        System.out.println("GAME OVER");
        break;
      }
      if(r==9) {
        System.out.println("YOU REACHED THE BOTTOM, WINNER");
        break;
      }
      if(c==9) {
        System.out.println("YOU REACHED THE SIDE, WINNER");
        break;
      }
      char k=sc.next().charAt(0);
      if(k=='D'||k=='d') r++;
      else c++;
      System.out.println("ok");
    }
    //LinkedList list=new LinkedList();
    //while(list.headNode!=null) {
    //   part 2 goes here
    //}
    for(int i=0;i<=9;i++) {
      String line="";
      for(int j=0;j<=9;j++) {
        if(i==r&&j==c) line=line+"P"+"\t";
        else line=line+g[i][j]+"\t";
      }
      System.out.println(line);
    }
  }
}
