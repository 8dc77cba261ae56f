import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Numbers?");
        int x = in.nextInt();
        int y = in.nextInt();
        int z = in.nextInt();
        if ((x > y && x < z) || (x < y && x > z)) {
            System.out.println("Median: " + x);
        } else if ((y > x && y < z) || (y < x && y > z)) {
            System.out.println("Median: " + y);
        } else if ((z > x && z < y) || (z < x && z > y)) {
            System.out.println("Median: " + z);
        }
    }
}
