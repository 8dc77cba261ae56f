import java.util.Scanner;
import java.util.Random;
public class Pig {
public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    Random dice = new Random();
    int score1 = 0;
    int score2 = 0;
    while (score1 < 100 && score2 < 100) {
        int temp = 0;
        int again = 1;
        System.out.println("Your turn");
        while (again == 1) {
            int num = dice.nextInt(6) + 1;
            System.out.println("roll = " + num);
            if (num == 1) {
                System.out.println("you lose your points");
                temp = 0;
                score1 = 0;
                again = 0;
            }
            else {
                temp = temp + num;
                System.out.println("turn total = " + temp);
                System.out.println("enter 1 to roll or 0 to hold");
                again = kb.nextInt();
            }
        }
        score1 = score1 + temp;
        if (score1 < 100) {
            System.out.println("Computers turn");
            temp = 0;
            int num = 0;
            while (temp < 20 && num != 1) {
                num = dice.nextInt(6) + 1;
                System.out.println("roll = " + num);
                temp = temp + num;
            }
            if (num != 1)
                score2 = score2 + temp;
        }
        System.out.println("your score = " + score1);
        System.out.println("computer score = " + score2);
    }
    if (score1 >= 100) System.out.println("you are the winner");
    else System.out.println("computer is the winner");
}
}
