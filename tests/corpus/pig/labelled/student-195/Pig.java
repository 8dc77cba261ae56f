import java.util.Scanner;
public class Pig{
  public static void main(String[] args){
    Scanner s=new Scanner(System.in);
    int p1=0,p2=0;
    while(p1<100&&p2<100){
      int t=0;
      System.out.println("your turn!");
      while(true){
        int d=(int)Math.round(Math.random()*5)+1;
        System.out.println("you rolled "+d);
        if(d==1){t=0;System.out.println("oops");break;}
        t+=d;
        System.out.println("roll again? y/n");
        if(s.next().equals("n"))break;
      }
      p1+=t;
      System.out.println("your score is now "+p1);
      if(p1>=100)break;
      t=0;
      System.out.println("computers turn!");
      while(t<20){
        int d=(int)Math.round(Math.random()*5)+1;
        System.out.println("computer rolled "+d);
        if(d==1){t=0;System.out.println("oops");break;}
        t+=d;
      }
      p2+=t;
    }
    if(p1>=100)System.out.println("you win!");
    else System.out.println("computer wins!");
  }
}
