import java.util.Scanner;

public class Pig {
    static Scanner sc = new Scanner(System.in);

    public static void main(String args[]) {
        int us = 0, cs = 0;
        while (us < 100 && cs < 100) {
            us = us + userPlay();
            if (us < 100)
                cs = cs + compPlay();
            System.out.println("User Score : " + us);
            System.out.println("Computer Score : " + cs);
        }
        if (us >= 100)
            System.out.println("User Won The Game");
        else
            System.out.println("Computer Won The Game");
    }

    static int userPlay() {
        int tt = 0;
        int n = (int) (Math.random() * 6) + 1;
        while (true) {
            System.out.println("User Rolled : " + n);
            if (n == 1)
                return 0;
            tt = tt + n;
            System.out.println("Enter 1 to Roll Again or 2 to Hold :");
            int ch = sc.nextInt();
            if (ch == 2)
                return tt;
        }
    }

    static int compPlay() {
        int tt = 0;
        while (tt < 20) {
            int n = (int) (Math.random() * 6) + 1;
            System.out.println("Computer Rolled : " + n);
            if (n == 1)
                return 0;
            tt = tt + n;
        }
        return tt;
    }
}
