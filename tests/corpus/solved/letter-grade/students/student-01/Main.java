import java.util.Scanner;
public class Main
{
	public static void main(String[] args) {
	    Scanner sc=new Scanner(System.in);
		System.out.println("Enter your marks");
		int marks=sc.nextInt();
		if(marks>=90)
		System.out.println("A score of "+marks+" is an A.");
		else if(marks>=80)
		System.out.println("A score of "+marks+" is a B.");
		else if(marks>=70)
		System.out.println("A score of "+marks+" is a C.");
		else if(marks>=60)
		System.out.println("A score of "+marks+" is a D.");
		else
		System.out.println("A score of "+marks+" is an F.");
	}
}
