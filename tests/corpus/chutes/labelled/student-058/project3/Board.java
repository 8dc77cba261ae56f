import java.util.*;
import java.io.*;
public class Board{
public final int size=20;
String[] positions;
int[] configuration;
int currentP;
int currentC;
public Board(String config)throws IOException{
positions=new String[size+1];
configuration=new int[size+1];
Arrays.fill(positions,"");
currentP=0;
currentC=0;
positions[0]="P,C";
Scanner s=new Scanner(new File(config));
ArrayList<String> lines=new ArrayList<>();
while(s.hasNextLine()){lines.add(s.nextLine());}
for(int i=0;i<lines.size();i++){
int a=Integer.parseInt(lines.get(i).split(",")[0]);
int b=Integer.parseInt(lines.get(i).split(",")[1]);
configuration[a]=b;}
}
public int getBoardSize(){return size;}
public int getPlayerPosition(){return currentP;}
public int getComputerPosition(){return currentC;}
public void printBoard(){
System.out.println(Arrays.toString(positions));
}
public void setPlayerPosition(int dice){
currentP=currentP+dice;
if(currentP>size){
System.out.println("player has won");
System.exit(0);}
positions[currentP-dice]="";
if(currentP-dice==currentC){positions[currentC]="C";}
if(currentP==currentC){positions[currentP]="P,C";}
else{positions[currentP]="P";}
if(configuration[currentP]!=0){
currentP=configuration[currentP];
if(configuration[currentP]>currentP){
System.out.println("player landed on a ladder");}
else{
System.out.println("player landed on a chute");}
if(currentP==currentC){positions[currentP]="P,C";}
else{positions[currentP]="P";}
}
}
public void setComputerPosition(int dice){
currentC=currentC+dice;
if(currentC>size){
System.out.println("computer has won");
System.exit(0);}
positions[currentC-dice]="";
if(currentC-dice==currentP){positions[currentP]="P";}
if(currentP==currentC){positions[currentC]="P,C";}
else{positions[currentC]="C";}
if(configuration[currentC]!=0){
currentC=configuration[currentC];
if(configuration[currentC]>currentC){
System.out.println("computer landed on a ladder");}
else{
System.out.println("computer landed on a chute");}
if(currentP==currentC){positions[currentC]="P,C";}
else{positions[currentC]="C";}
}
}
}
