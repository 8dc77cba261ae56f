import java.util.*;
public class Main{
  public static void main(String[] args){
    Scanner s=new Scanner(System.in);
    double a=s.nextDouble(),b=s.nextDouble();
    double c=a/(b*b);
    System.out.println(c);
    System.out.println(c>=30?"OBESE":c>=25?"OVERWEIGHT":c>=18.5?"NORMAL":"UNDERWEIGHT");
  }
}
