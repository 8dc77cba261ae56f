import java.io.*;
import java.util.Scanner;

public class Board {
    // eclipse told me to make these static
    static final int N = 50;
    static String[] positions;
    static int[] configuration;
    static int P;
    static int C;
    static boolean alreadyJumped;

    public Board(String s) throws IOException {
        positions = new String[N + 1];
        configuration = new int[N + 1];
        P = 0;
        C = 0;
        for (int i = 0; i < N + 1; i++) positions[i] = "";
        positions[0] = "P,C";
        Scanner in = new Scanner(new File(s));
        while (in.hasNextLine()) {
            Scanner in2 = new Scanner(in.nextLine().replace(',', ' '));
            if (in2.hasNextInt()) {
                int from = in2.nextInt();
                configuration[from] = in2.nextInt();
                System.out.println("loaded configuration[" + from + "] = " + configuration[from]);
            }
        }
    }

    public static int getBoardSize() { return N; }
    public static int getPlayerPosition() { return P; }
    public static int getComputerPosition() { return C; }

    public static void setPlayerPosition(int dice) {
        if (P == C) positions[P] = "C"; else positions[P] = "";
        P = P + dice;
        if (P >= N) {
            System.out.println("GAME OVER. Winner: P");
            System.exit(0);
        }
        if (P == C) positions[P] = "P,C"; else positions[P] = "P";
        if (configuration[P] != 0 && !alreadyJumped) {
            // a chute is really just a negative dice so I can use recursion
            int fakeDice = configuration[P] - P;
            if (fakeDice < 0) System.out.println("P: CHUTE " + P + " => " + configuration[P]);
            else System.out.println("P: LADDER " + P + " => " + configuration[P]);
            alreadyJumped = true;
            setPlayerPosition(fakeDice);
            alreadyJumped = false;
            printBoard();
        }
    }

    public static void setComputerPosition(int dice) {
        if (P == C) positions[C] = "P"; else positions[C] = "";
        C = C + dice;
        if (C >= N) {
            System.out.println("GAME OVER. Winner: C");
            System.exit(0);
        }
        if (P == C) positions[C] = "P,C"; else positions[C] = "C";
        if (configuration[C] != 0 && !alreadyJumped) {
            // a chute is really just a negative dice so I can use recursion
            int fakeDice = configuration[C] - C;
            if (fakeDice < 0) System.out.println("C: CHUTE " + C + " => " + configuration[C]);
            else System.out.println("C: LADDER " + C + " => " + configuration[C]);
            alreadyJumped = true;
            setComputerPosition(fakeDice);
            alreadyJumped = false;
            printBoard();
        }
    }

    public static void printBoard() {
        System.out.println("      +0  +1  +2  +3  +4  +5  +6  +7  +8  +9");
        for (int i = 0; i <= N; i++) {
            if (i % 10 == 0) System.out.printf("%3d:", i);
            System.out.printf("%4s", positions[i].equals("") ? "-" : positions[i]);
            if (i % 10 == 9 || i == N) System.out.println();
        }
    }
}
