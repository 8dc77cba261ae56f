import java.util.Random;

public class Die {
    private int face;
    private Random r = new Random();

    public void roll() { face = 1 + r.nextInt(6); }

    public int getFace() { return face; }
}
