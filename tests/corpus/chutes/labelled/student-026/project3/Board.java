import java.io.File;
import java.util.Scanner;
public class Board {
public static final int size=100;
String[] positions=new String[size+1];
int[] configuration=new int[size+1];
int playerpos=0;
int comppos=0;
public Board(String name){
for(int i=0;i<positions.length;i++){
positions[i]="";}
positions[0]="P,C";
try{
Scanner scan=new Scanner(new File(name));
while(scan.hasNext()){
String[] nums=scan.next().split(",");
configuration[Integer.parseInt(nums[0])]=Integer.parseInt(nums[1]);
}}catch(Exception e){System.out.println("error");}
}
public int getBoardSize(){return size;}
public int getPlayerPosition(){return playerpos;}
public int getComputerPosition(){return comppos;}
public void setPlayerPosition(int dice){
playerpos=playerpos+dice;
if(playerpos>size){
System.out.println("PLAYER IS THE WINNER");
System.exit(0);}
if(configuration[playerpos]>0){
if(configuration[playerpos]>playerpos)System.out.println("player took a ladder");
else System.out.println("player took a chute");
playerpos=configuration[playerpos];}
positions[playerpos-dice<0?0:playerpos-dice]=""; //clear old spot (was crashing so i added the <0)
if(playerpos==comppos)positions[playerpos]="P,C";
else positions[playerpos]="P";
}
public void setComputerPosition(int dice){
comppos=comppos+dice;
if(comppos>size){
System.out.println("COMPUTER IS THE WINNER");
System.exit(0);}
if(configuration[comppos]>0){
if(configuration[comppos]>comppos)System.out.println("computer took a ladder");
else System.out.println("computer took a chute");
comppos=configuration[comppos];}
positions[comppos-dice<0?0:comppos-dice]="";
if(playerpos==comppos)positions[comppos]="P,C";
else positions[comppos]="C";
}
public void printBoard(){
for(int i=0;i<=size;i++){
System.out.print("["+i+" "+positions[i]+"]");
if(i%10==0)System.out.println();
}}
}
