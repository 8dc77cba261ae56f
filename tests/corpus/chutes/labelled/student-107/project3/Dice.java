import java.util.Random;

public class Dice {
    private int min = 1;
    private int max = 6;

    public int roll() {
        return new Random().nextInt(max - min + 1) + min;
    }
}
