import java.util.*;

class Pig {
    public static void main(String[] a) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int p = 0, c = 0, t, d;
        while (p < 100 && c < 100) {
            t = 0;
            do {
                d = r.nextInt(6) + 1;
                t = d == 1 ? 0 : t + d;
                System.out.println("roll " + d + " turn " + t);
                if (d > 1) System.out.print("r/h? ");
            } while (d > 1 && s.next().equals("r"));
            p += t;
            if (p < 100) {
                t = 0;
                do {
                    d = r.nextInt(6) + 1;
                    t = d == 1 ? 0 : t + d;
                    System.out.println("cpu roll " + d + " turn " + t);
                } while (d > 1 && t < 20);
                c += t;
            }
            System.out.println("you " + p + " cpu " + c);
        }
        System.out.println(p > 99 ? "you win" : "cpu wins");
    }
}
