import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Numbers?");
        int x = in.nextInt();
        int y = in.nextInt();
        int z = in.nextInt();
        int big = 0;
        int small = x;
        if (x > big) big = x;
        if (y > big) big = y;
        if (z > big) big = z;
        if (y < small) small = y;
        if (z < small) small = z;
        System.out.println("median " + (x + y + z - big - small));
    }
}
