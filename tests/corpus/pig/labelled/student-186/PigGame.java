import java.util.Random;

public class PigGame {
    private Random random = new Random();
    private int[] scores = {0, 0};
    private int current = 0;
    private int turnTotal = 0;

    public int roll() {
        int value = random.nextInt(6) + 1;
        if (value == 1) nextPlayer();
        else turnTotal += value;
        return value;
    }

    public void hold() {
        scores[current] += turnTotal;
        nextPlayer();
    }

    private void nextPlayer() {
        turnTotal = 0;
        current = (current + 1) % 2;
    }

    public boolean isUsersTurn() { return current == 0; }
    public boolean isOver() { return scores[0] >= 100 || scores[1] >= 100; }
    public int getTurnTotal() { return turnTotal; }
    public int getScore(int i) { return scores[i]; }
}
