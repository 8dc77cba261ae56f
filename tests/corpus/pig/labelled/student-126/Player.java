/** Keeps track of one player's points. */
public class Player {
    private final String name;
    private int score;
    private int turnTotal;

    public Player(String name) { this.name = name; }

    /** @return false if the turn is over */
    public boolean roll(Die die) {
        die.roll();
        if (die.getFace() == 1) {
            System.out.println(name + " threw a 1 and lost " + turnTotal + " points.");
            turnTotal = 0;
            return false;
        }
        turnTotal += die.getFace();
        System.out.println(name + " threw a " + die.getFace() + " (turn total " + turnTotal + ")");
        return true;
    }

    public void hold() {
        System.out.println(name + " banked " + turnTotal + ".");
        score += turnTotal;
        turnTotal = 0;
    }

    public int getTurnTotal() { return turnTotal; }
    public boolean hasWon() { return score >= 100; }
    public String getName() { return name; }
    public String toString() { return name + ": " + score; }
}
