import java.util.Random;
import java.util.Scanner;
public class Pig {
public static void main(String[] args) {
Scanner s = new Scanner(System.in);
Random r = new Random();
int p1 = 0;
int p2 = 0;
while (true) {
    int t = 0;
    while (true) {
    int d = r.nextInt(1, 6);
    System.out.println("you rolled " + d);
    if (d == 1) { t = 0; break; }
    t += d;
    System.out.println("roll or hold? r/h");
    if (s.next().equals("h")) break;
    }
    p1 += t;
    System.out.println("player score " + p1 + " computer score " + p2);
    if (p1 == 100) { System.out.println("player wins"); break; }
    t = 0;
    while (t < 20) {
    int d = r.nextInt(1, 6);
    System.out.println("computer rolled " + d);
    if (d == 1) { t = 0; break; }
    t += d;
    }
    p2 += t;
    System.out.println("player score " + p1 + " computer score " + p2);
    if (p2 == 100) { System.out.println("computer wins"); break; }
}
}
}
