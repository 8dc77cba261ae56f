import java.util.Scanner;
import java.util.Random;
public class Pig {
public static void main(String[] args) {
    Scanner myObj = new Scanner(System.in);
    Random dice = new Random();
    int score1 = 0;
    int score2 = 0;
    while (score1 < 100 && score2 < 100) {
    int turn = 0;
    boolean rolling = true;
    while (rolling == true) {
        int num = dice.nextInt(6) + 1;
        System.out.println("You rolled a " + num);
        if (num == 1) {
        System.out.println("Your turn is over");
        rolling = false;
        } else {
        turn = turn + num;
        System.out.println("Do you want to roll or hold?");
        String ans = myObj.nextLine();
        if (ans == "roll") {
            System.out.println("Rolling again");
        } else {
            score1 = score1 + turn;
            rolling = false;
        }
        }
    }
    turn = 0;
    rolling = score1 < 100;
    while (rolling == true) {
        int num = dice.nextInt(6) + 1;
        System.out.println("Computer rolled a " + num);
        turn = turn + num;
        if (num == 1) {
        rolling = false;
        } else if (turn >= 20) {
        score2 = score2 + turn;
        rolling = false;
        }
    }
    System.out.println("Your score is " + score1);
    System.out.println("Computers score is " + score2);
    }
    if (score1 >= 100) { System.out.println("You Win"); }
    else { System.out.println("You Lose"); }
}
}
