import java.util.Random;

/** One six sided die. */
public class Die {
    private Random random = new Random();
    private int face = 1;

    public void roll() { face = 1 + random.nextInt(6); }

    public int getFace() { return face; }
}
