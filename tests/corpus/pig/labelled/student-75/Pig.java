import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random rd = new Random();

    static int throwDie() {
        return rd.nextInt(1, 6); // 1 to 6
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int A = 0; // user
        int B = 0; // computer
        while (true) {
            int cnt = 0;
            while (true) {
                int k = throwDie();
                System.out.println("User roll: " + k);
                if (k == 1) { cnt = 0; break; }
                cnt += k;
                System.out.print("Turn sum: " + cnt + ". Continue? (Y/N): ");
                char ch = cin.next().charAt(0);
                if (ch == 'N' || ch == 'n') break;
            }
            A += cnt;
            if (A >= 100) break;
            cnt = 0;
            while (cnt < 20) {
                int k = throwDie();
                System.out.println("Computer roll: " + k);
                if (k == 1) { cnt = 0; break; }
                cnt += k;
            }
            B += cnt;
            if (B >= 100) break;
            System.out.println("Next round!");
        }
        System.out.println("User score: " + A + ", Computer score: " + B);
        System.out.println(A >= 100 ? "User win!" : "Computer win!");
    }
}
