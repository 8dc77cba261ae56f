import java.io.*;
import java.nio.file.*;
import java.security.SecureRandom;
import java.util.*;

/** Compiled and run once, so that the class-data archives hold what beginners' programs load. */
public class Rehearsal {
    private static final int SIZE = 3;
    private static Random random = new SecureRandom();
    private final String[] names = new String[SIZE];
    private final int size = names.length;
    private int[] squares = new int[size];
    private int total;

    Rehearsal(String name) {
        try (Scanner file = new Scanner(new File(name));
                BufferedReader reader = new BufferedReader(new FileReader(name))) {
            file.useDelimiter("[,\\s]+");
            while (file.hasNextInt()) total += file.nextInt();
            total += Integer.parseInt(reader.readLine().trim().split(",")[0]);
            total += Files.readAllLines(Paths.get(name)).size();
        } catch (FileNotFoundException | ArrayIndexOutOfBoundsException | UnsatisfiedLinkError problem) {
            total = -1;
        } catch (IOException | NumberFormatException problem) {
            problem.printStackTrace();
        }
        Arrays.fill(names, "");
    }

    public static void main(String[] args) throws Exception {
        Rehearsal rehearsal = new Rehearsal("numbers.txt");
        int[][] table = new int[SIZE][SIZE];
        List<Integer> seen = new ArrayList<>();
        Map<Integer, String> words = new HashMap<>();
        for (int row = 0; row < SIZE; row++) {
            table[row][0] = row > 1 ? random.nextInt(SIZE) : (int) (Math.random() * SIZE);
            seen.add(row);
            words.put(row, new StringTokenizer("a b").nextToken() + Arrays.toString(table[row]));
        }
        for (int each : seen) System.out.printf("%3d %-4s%n", each, words.get(each));
        Scanner keyboard = new Scanner(System.in);
        switch (keyboard.nextLine().toLowerCase()) {
            case "a": System.out.println(keyboard.nextInt() + rehearsal.total); break;
            default: throw new IllegalStateException();
        }
        Thread.sleep(1);
        System.exit(0);
    }
}
