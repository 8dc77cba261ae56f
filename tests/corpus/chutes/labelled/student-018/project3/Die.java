import java.util.Random;

// reused from lab 4
public class Die {
    private static Random random = new Random();
    private int sides;
    private int faceValue;

    public Die(int sides) {
        this.sides = sides;
    }

    public void roll() {
        faceValue = random.nextInt(sides) + 1;
    }

    public int getFaceValue() {
        return faceValue;
    }
}
