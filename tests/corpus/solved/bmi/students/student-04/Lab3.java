import java.util.Scanner;

public class Lab3 {
	public static void main(String[] args) {
		Scanner scnr = new Scanner(System.in);
		int weight;
		double height, bmi;
		System.out.println("Please enter weight in kg");
		weight = scnr.nextInt();
		System.out.println("Please enter height in meters");
		height = scnr.nextDouble();
		bmi = weight / (height * height);
		System.out.println("Body mass index: " + Math.round(bmi * 10) / 10.0);
		if (bmi < 18.5) {
			System.out.println("Underweight");
		} else if (bmi < 25.0) {
			System.out.println("Normal weight");
		} else if (bmi < 30.0) {
			System.out.println("Overweight");
		} else {
			System.out.println("Obese");
		}
	}
}
