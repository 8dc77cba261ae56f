import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int total = 0, totalComp = 0;
        System.out.println("Lets play pig");
        while (total < 100 && totalComp < 100) {
            int cur = 0;
            while (true) {
                int dice = (int) (Math.random() * 6 + 1);
                System.out.println("you rolled " + dice);
                if (dice == 1) {
                    System.out.println("turn lost");
                    break;
                }
                cur = cur + dice;
                System.out.println("current turn " + cur);
                System.out.println("type roll or hold");
                String w = s.next();
                if (w.equals("hold")) {
                    total = total + cur;
                    break;
                }
            }
            int curComp = 0;
            while (total < 100) {
                int dice = (int) (Math.random() * 6 + 1);
                System.out.println("computer rolled " + dice);
                if (dice == 1) {
                    System.out.println("turn lost");
                    break;
                }
                curComp = curComp + dice;
                if (totalComp + curComp >= 20) {
                    System.out.println("computer holds");
                    totalComp = totalComp + curComp;
                    break;
                }
            }
            System.out.println("your score " + total);
            System.out.println("computer score " + totalComp);
        }
        if (total >= 100) {
            System.out.println("you win");
        } else {
            System.out.println("computer wins");
        }
    }
}
