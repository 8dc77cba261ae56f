import java.util.Random;

public class Game {
    private final Random random = new Random();
    private int userScore, computerScore, turnTotal;
    private boolean userTurn = true;

    public int roll() {
        int value = random.nextInt(6) + 1;
        if (value == 1) endTurn();
        else turnTotal += value;
        return value;
    }

    public void hold() {
        if (userTurn) userScore += turnTotal;
        else computerScore += turnTotal;
        endTurn();
    }

    private void endTurn() {
        turnTotal = 0;
        userTurn = !userTurn;
    }

    public boolean isOver() { return userScore >= 100 || computerScore >= 100; }
    public boolean isUserTurn() { return userTurn; }
    public int getUserScore() { return userScore; }
    public int getComputerScore() { return computerScore; }
    public int getTurnTotal() { return turnTotal; }
}
