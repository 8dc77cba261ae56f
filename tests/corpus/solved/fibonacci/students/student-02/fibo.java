import java.util.*;
class fibo{
public static void main(String args[]){
 Scanner sc=new Scanner(System.in);
 System.out.println("enter count");
 int count=sc.nextInt();
 long n1=0,n2=1,n3;
 System.out.print(n1+" "+n2);
 for(int i=2;i<count;i++){
  n3=n1+n2;
  System.out.print(" "+n3);
  n1=n2;
  n2=n3;
 }
}
}
