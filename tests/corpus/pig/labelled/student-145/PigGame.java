import java.util.Random;

public class PigGame {
    private final Random random = new Random();
    private int user, computer, turnTotal;
    private boolean usersTurn = true;

    public int roll() {
        int value = random.nextInt(6) + 1;
        if (value == 1) endTurn();
        else turnTotal += value;
        return value;
    }

    public void hold() {
        if (usersTurn) user += turnTotal;
        else computer += turnTotal;
        endTurn();
    }

    private void endTurn() {
        turnTotal = 0;
        usersTurn = !usersTurn;
    }

    public boolean isUsersTurn() { return usersTurn; }
    public int getTurnTotal() { return turnTotal; }
    public boolean isOver() { return user >= 100 || computer >= 100; }
    public boolean userWon() { return user >= 100; }

    @Override
    public String toString() {
        return "User: " + user + "  Computer: " + computer + "  Turn total: " + turnTotal;
    }
}
