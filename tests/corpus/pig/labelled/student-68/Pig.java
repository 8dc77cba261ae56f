import java.util.Scanner;

public class Pig {
    public static void main(String[] args) throws InterruptedException {
        Scanner sc = new Scanner(System.in);
        int mine = 0;
        int comps = 0;
        int roundNo = 0;
        while (mine < 100 && comps < 100) {
            roundNo++;
            System.out.print("Round " + roundNo + ". Press ENTER to roll the die...");
            sc.nextLine();
            int acc = 0;
            for (int k = 1; ; k++) {
                int d = (int) (Math.random() * 6) + 1;
                System.out.println("Roll #" + k + ": " + d);
                if (d == 1) {
                    System.out.println("A one! You lose the " + acc + " points from this turn.");
                    break;
                }
                acc += d;
                String a = "";
                while (!a.equals("r") && !a.equals("h")) {
                    System.out.print("Turn total " + acc + " - r to roll, h to hold: ");
                    a = sc.nextLine().trim().toLowerCase();
                }
                if (a.equals("h")) {
                    mine += acc;
                    break;
                }
            }
            if (mine < 100) {
                System.out.println("Now the computer goes.");
                acc = 0;
                for (int k = 1; acc < 20; k++) {
                    Thread.sleep(100); // so you can watch it
                    int d = (int) (Math.random() * 6) + 1;
                    System.out.println("Computer roll #" + k + ": " + d);
                    if (d == 1) {
                        acc = 0;
                        break;
                    }
                    acc += d;
                }
                comps += acc;
            }
            System.out.println("After round " + roundNo + ": Computer " + comps + ", You " + mine + "\n");
        }
        System.out.println((mine >= 100 ? "You" : "The computer") + " won in " + roundNo + " rounds.");
    }
}
