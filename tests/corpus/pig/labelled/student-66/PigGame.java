import java.util.Random;

public class PigGame {
    private int[] scores = {0, 0};
    private int active = 0;
    private int turnTotal = 0;
    private Random random = new Random();

    public int roll() {
        int value = random.nextInt(6) + 1;
        if (value == 1) {
            nextPlayer();
        } else {
            turnTotal += value;
        }
        return value;
    }

    public void hold() {
        scores[active] += turnTotal;
        nextPlayer();
    }

    private void nextPlayer() {
        turnTotal = 0;
        active = (active + 1) % 2;
    }

    public boolean isUserTurn() { return active == 0; }
    public boolean isOver() { return scores[0] > 99 || scores[1] > 99; }
    public int getTurnTotal() { return turnTotal; }
    public int getScore(int i) { return scores[i]; }
}
