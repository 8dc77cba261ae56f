/** A normal die. */
public class Die {
    private int face = 1;

    public void roll() {
        face = (int) (Math.random() * 6) + 1;
    }

    public int getFace() {
        return face;
    }
}
