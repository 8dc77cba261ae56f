import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int sum(ArrayList<Integer> list) {
        if (list.contains(1)) return 0;
        int s = 0;
        for (int n : list) s += n;
        return s;
    }

    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        Random randGen = new Random(System.currentTimeMillis());
        int you = 0;
        int pc = 0;
        while (true) {
            ArrayList<Integer> rolls = new ArrayList<>();
            while (true) {
                int r = randGen.nextInt(6) + 1;
                rolls.add(r);
                System.out.println("Your roll is " + r);
                if (r == 1) break;
                System.out.println("Bank your " + sum(rolls) + " or risk it? b = bank, r = roll");
                if (scnr.next().charAt(0) == 'b') break;
            }
            you += sum(rolls);
            System.out.println("You earned " + sum(rolls) + " this turn");
            if (you >= 100) break;

            rolls.clear();
            while (!rolls.contains(1) && sum(rolls) < 20) {
                rolls.add(randGen.nextInt(6) + 1);
            }
            pc += sum(rolls);
            System.out.println("PC rolls " + rolls + " and earns " + sum(rolls));
            if (pc >= 100) break;
            System.out.println("Standings: you " + you + ", PC " + pc);
        }
        System.out.println("Standings: you " + you + ", PC " + pc);
        if (you >= 100) System.out.println("Victory is yours!");
        else System.out.println("The PC takes the game.");
    }
}
