public class Player {
    private final String name;
    private int score;
    private int turnTotal;

    public Player(String name) { this.name = name; }
    public String getName() { return name; }
    public int getScore() { return score; }
    public int getTurnTotal() { return turnTotal; }

    /** @return false when a one came up */
    public boolean roll() {
        int pips = (int) Math.floor(Math.random() * 6) + 1;
        System.out.println("  " + name + " rolls a " + pips);
        if (pips == 1) {
            turnTotal = 0;
            System.out.println("  " + name + " busts.");
            return false;
        }
        turnTotal += pips;
        return true;
    }

    public void hold() {
        score += turnTotal;
        turnTotal = 0;
        System.out.println("  " + name + " holds.");
    }

    @Override
    public String toString() { return name + " (" + score + " pts)"; }
}
