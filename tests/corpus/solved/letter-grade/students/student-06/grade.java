import java.util.Scanner;
class grade{
public static void main(String args[]){
Scanner in=new Scanner(System.in);
System.out.println("enter score");
int x=in.nextInt();
if(x>=90){
System.out.println("grade is A");}
if(x>=80){
System.out.println("grade is B");}
if(x>=70){
System.out.println("grade is C");}
if(x>=60){
System.out.println("grade is D");}
else{
System.out.println("grade is F");}
}}
