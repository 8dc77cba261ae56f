import java.util.Scanner;

public class Pig {

    public static int rollDice() {
        int min = 1;
        int max = 6;
        return (int) (Math.random() * (max - min + 1)) + min;
    }

    public static void printBoard(int score1, int score2) {
        System.out.println("==================");
        System.out.println("Your points:     " + score1);
        System.out.println("Computer points: " + score1);
        System.out.println("==================");
    }

    public static void main(String[] args) {
        Scanner myObj = new Scanner(System.in);
        int score1 = 0;
        int score2 = 0;
        while (score1 < 100 && score2 < 100) {
            int count = 0;
            boolean stop = false;
            while (stop == false) {
                int num = rollDice();
                System.out.println("You rolled: " + num);
                if (num == 1) {
                    stop = true;
                } else {
                    count = count + num;
                    System.out.println("Type H to hold or anything else to roll");
                    if (myObj.nextLine().equalsIgnoreCase("H")) {
                        score1 = score1 + count;
                        stop = true;
                    }
                }
            }
            count = 0;
            stop = score1 >= 100;
            while (stop == false) {
                int num = rollDice();
                System.out.println("Computer rolled: " + num);
                if (num == 1) {
                    stop = true;
                } else {
                    count = count + num;
                    if (count > 19) {
                        score2 = score2 + count;
                        stop = true;
                    }
                }
            }
            printBoard(score1, score2);
        }
        if (score1 > 99) {
            System.out.println("You are the winner!");
        } else {
            System.out.println("The computer is the winner!");
        }
    }
}
