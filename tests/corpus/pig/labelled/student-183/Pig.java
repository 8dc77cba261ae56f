import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int user = 0;
        int comp = 0;
        while (user < 100 && comp < 100) {
            int turn = 0;
            do {
                int roll = (int) (Math.random() * 6) + 1;
                System.out.println("You rolled " + roll);
                if (roll == 1) {
                    turn = 0;
                    break;
                }
                turn += roll;
                System.out.print("Roll again? (y/n) ");
                String answer = sc.next();
            } while (answer.equals("y"));
            user += turn;

            turn = 0;
            while (user < 100 && turn < 20) {
                int roll = (int) (Math.random() * 6) + 1;
                System.out.println("Computer rolled " + roll);
                if (roll == 1) {
                    turn = 0;
                    break;
                }
                turn += roll;
            }
            comp += turn;
            System.out.println("User: " + user + " Computer: " + comp);
        }
        if (user >= 100) System.out.println("User wins");
        else System.out.println("Computer wins");
    }
}
