import java.util.*;

/*
 * Pig
 * keeps going until the player or the computer has 100
 */
public class Pig {
    static Random r = new Random();
    static Scanner kbd = new Scanner(System.in);

    static int turn(String name) {
        int pts = 0;
        while (true) {
            int face = r.nextInt(6) + 1;
            System.out.println(name + " got " + face);
            if (face == 1) {
                System.out.println(name + " scratched");
                return 0;
            }
            pts += face;
            if (name.equals("Computer")) {
                if (pts >= 20) return pts;
            } else {
                System.out.print("Hold (0) or roll (1)? ");
                if (Integer.parseInt(kbd.nextLine().trim()) == 0) return pts;
            }
        }
    }

    public static void main(String[] args) {
        int player = 0, computer = 0;
        boolean playersTurn = true;
        while (player < 100 || computer < 100) {
            if (playersTurn) player += turn("Player");
            else computer += turn("Computer");
            playersTurn = !playersTurn;
            System.out.println("Player has " + player + ", Computer has " + computer);
        }
        if (player > computer) System.out.println("Player won!");
        else System.out.println("Computer won!");
    }
}
