import java.util.Scanner;

class Program {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Is it a leap year? Year: ");
        int year = in.nextInt();
        char answer = 'N';
        if (year % 4 == 0 && year % 100 != 0 && year % 400 != 0) {
            answer = 'Y';
        }
        System.out.println("Answer (Y/N): " + answer);
    }
}
