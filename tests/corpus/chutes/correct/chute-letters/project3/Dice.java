import java.util.Random;

public class Dice {
    private Random random = new Random(System.nanoTime());

    public int roll() {
        int face = random.nextInt(6) + 1;
        return face;
    }
}
