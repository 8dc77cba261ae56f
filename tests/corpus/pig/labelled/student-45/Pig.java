import java.util.Scanner;
public class Pig {
public static void main(String[] args) {
Scanner sc=new Scanner(System.in);
int a=0,b=0,t=0,x;
boolean me=true;
while(a<100&&b<100){
x=(int)(Math.random()*6+1);
if(me){
System.out.println("u got "+x);
if(x==1){t=0;me=false;System.out.println("ouch");}
else{
t+=x;
System.out.println("thats "+t+" so far, again? y/n");
if(sc.next().charAt(0)=='n'){a+=t;t=0;me=false;}
}
}else{
System.out.println("comp got "+x);
if(x==1){t=0;me=true;}
else{t+=x;if(t>=20){b+=t;t=0;me=true;}}
if(me)System.out.println("you="+a+" comp="+b);
}
}
System.out.println("final you="+a+" comp="+b);
if(a>=100)System.out.println("u won");
else System.out.println("u lost");
}
}
