import java.util.Random;

/** A six sided die. */
public class Die {
    private final Random random = new Random();
    private int face = 1;

    public void roll() { face = random.nextInt(1, 7); }

    public int getFace() { return face; }
}
