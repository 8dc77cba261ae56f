import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        java.util.Random r = new java.util.Random();
        int human = 0;
        int computer = 0;
        System.out.println("Rules: 2-6 adds to your turn, 1 wipes your turn. Get 100 to win.");
        System.out.println("When asked, type true to roll again or false to hold.");
        boolean finished = false;
        while (!finished) {
            int turn = 0;
            boolean again = true;
            while (again) {
                int die = r.nextInt(6);
                die++;
                System.out.println("Human roll: " + die);
                if (die != 1) {
                    turn += die;
                    System.out.print("Roll again (true/false)? ");
                    again = in.nextBoolean();
                } else {
                    turn = 0;
                    again = false;
                }
            }
            human += turn;
            if (human < 100) {
                turn = 0;
                again = true;
                System.out.print("Computer rolls:");
                while (again) {
                    int die = r.nextInt(6);
                    die++;
                    System.out.print(" " + die);
                    if (die != 1) {
                        turn += die;
                        again = turn < 20;
                    } else {
                        turn = 0;
                        again = false;
                    }
                }
                System.out.println();
                computer += turn;
            }
            System.out.println("Human score: " + human + "   Computer score: " + computer);
            finished = human >= 100 || computer >= 100;
        }
        System.out.println("Winner = " + (human >= 100 ? "Human" : "Computer"));
    }
}
