import java.util.Arrays;
import java.util.Scanner;

public class FibArray {
    static long[] build(int size) {
        long[] f = new long[size];
        for (int i = 0; i < size; i++) {
            if (i < 2) f[i] = i;
            else f[i] = f[i - 1] + f[i - 2];
        }
        return f;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        System.out.println(Arrays.toString(build(size)));
    }
}
