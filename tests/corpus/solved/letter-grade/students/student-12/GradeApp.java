import java.util.Scanner;

/**
 * @author dmartin
 */
public class GradeApp {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to the Letter Grade Converter\n");
        int n;
        do {
            System.out.print("Enter numerical grade: ");
            n = sc.nextInt();
            if (n < 0 || n > 100) System.out.println("Error! Must be 0 to 100.");
        } while (n < 0 || n > 100);
        char c = 'F';
        if (n > 89) c = 'A';
        else if (n > 79) c = 'B';
        else if (n > 69) c = 'C';
        else if (n > 59) c = 'D';
        System.out.println("'" + c + "' is the letter for " + n + "/100");
        System.out.println("Have a nice day!");
    }
}
