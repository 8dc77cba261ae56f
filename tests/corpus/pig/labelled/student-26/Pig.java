import java.util.Random;
import java.util.Scanner;
public class Pig{
public static void main(String[] args){
Scanner s=new Scanner(System.in);Random r=new Random();
int a=0,b=0;
while(a<100&&b<100){
int t=0,k=1;
while(k==1){
int d=r.nextInt(6);d++;
System.out.println("u rolled "+d);
if(d==1){t=0;k=0;}
else{t=t+d;System.out.print("1 roll 2 hold");k=s.nextInt();}}
a=a+t;t=0;k=1;
if(a>=100){k=0;}
while(k==1){
int d=r.nextInt(6);d++;
System.out.println("comp rolled "+d);
if(d==1){t=0;k=0;}
else{t=t+d;if(t>=20){k=0;}}}
b=b+t;
System.out.println("u "+a+" comp "+b);}
if(a>=100){System.out.println("u win");}else{System.out.println("u lose");}
}}
