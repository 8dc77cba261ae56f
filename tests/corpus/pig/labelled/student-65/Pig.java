import java.util.Scanner;

public class Pig {
    static int getRandom(int min, int max) {
        return (int) Math.round(Math.random() * (max - min)) + min;
    }

    public static void main(String[] args) {
        Scanner obj = new Scanner(System.in);
        int userPts = 0, compPts = 0;
        boolean usersGo = true;
        while (userPts < 100 && compPts < 100) {
            int go = 0;
            if (usersGo) {
                while (true) {
                    int n = getRandom(1, 6);
                    System.out.println("You have thrown " + n);
                    if (n == 1) { go = 0; break; }
                    go += n;
                    System.out.println("This go is worth " + go + ". Throw again (t) or stick (s)?");
                    if (obj.nextLine().equalsIgnoreCase("s")) break;
                }
                userPts += go;
            } else {
                while (go < 20) {
                    int n = getRandom(1, 6);
                    System.out.println("Computer has thrown " + n);
                    if (n == 1) { go = 0; break; }
                    go += n;
                }
                compPts += go;
            }
            System.out.println("You are on " + userPts + ", computer is on " + compPts);
            usersGo = !usersGo;
        }
        if (usersGo) {
            System.out.println("Game over, you win!");
        } else {
            System.out.println("Game over, the computer wins!");
        }
    }
}
