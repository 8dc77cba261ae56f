import java.io.*;

public class Pig {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int a = 0; // user
        int b = 0; // computer
        while (true) {
            System.out.println("Scores: you " + a + ", computer " + b);
            int t = 0;
            while (true) {
                int d = (int) Math.floor(Math.random() * 6 + 1);
                System.out.println("You got " + d);
                if (d == 1) break;
                t += d;
                if (a + t >= 100) {
                    System.out.println("Final scores: you " + (a + t) + ", computer " + b);
                    System.out.println("YOU WIN!!!");
                    return;
                }
                System.out.println("c = continue rolling, s = stop and keep " + t);
                if (br.readLine().trim().equals("s")) {
                    a += t;
                    break;
                }
            }
            t = 0;
            while (true) {
                int d = (int) Math.floor(Math.random() * 6 + 1);
                System.out.println("Computer got " + d);
                if (d == 1) break;
                t += d;
                if (b + t >= 100) {
                    System.out.println("Final scores: you " + a + ", computer " + (b + t));
                    System.out.println("YOU LOSE!!!");
                    return;
                }
                if (t >= 20) {
                    b += t;
                    break;
                }
            }
        }
    }
}
