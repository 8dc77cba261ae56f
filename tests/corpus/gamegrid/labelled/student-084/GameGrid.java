import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
    public void run(){
        int[][] g=new int[10][10];
        SecureRandom r=new SecureRandom();
        Scanner sc=new Scanner(System.in);
        for(int i=0;i<10;i++){for(int j=0;j<10;j++){
            int v=r.nextInt(100);
            if(v<30){g[i][j]=1;}else{g[i][j]=0;}
        }}
        g[0][0]=0;
        int ur=0,uc=0;
        boolean go=true;
        LinkedList l=new LinkedList();
        while(go){
            System.out.print("down(2) right(3):");
            int c=sc.nextInt();
            //check the spot
            if(g[ur][uc]==1){
                System.out.println("u hit a wall u lose");
                go=false;
            }
            else if(ur==9||uc==9){
                System.out.println("u win");
                go=false;
            }
            else if(c==2){
                ur++;
                l.addHeadNode(ur,uc);
            }
            else if(c==3){
                uc++;
                l.addHeadNode(ur,uc);
            }
        }
        int m=0;
        while(l.headNode!=null){
            Node n=l.removeHeadNode();
            g[n.xPosition][n.yPosition]=2;m++;
        }
        for(int i=0;i<10;i++){for(int j=0;j<10;j++){
            if(i==ur&&j==uc){System.out.print("X");}
            else{System.out.print(g[i][j]+" ");}
        }System.out.println();}
        System.out.println(m);
    }
}
