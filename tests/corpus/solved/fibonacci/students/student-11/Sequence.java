import java.util.Scanner;

public class Sequence {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Terms: ");
        int terms = sc.nextInt();
        long first = 0;
        long second = 1;
        for (int i = 1; i <= terms; i++) {
            System.out.println("Term " + i + ": " + first);
            first = second;
            second = first + second;
        }
    }
}
