public class Player {
    private String name;
    private int score;
    private int turnTotal;

    public Player(String name) { this.name = name; }
    public String getName() { return name; }
    public int getScore() { return score; }
    public int getTurnTotal() { return turnTotal; }

    // returns false when the turn is lost
    public boolean roll() {
        int r = new java.util.Random().nextInt(6) + 1;
        System.out.println(name + " rolls a " + r + "!");
        if (r == 1) {
            turnTotal = 0;
            System.out.println("Oink! " + name + " gets nothing.");
            return false;
        }
        turnTotal += r;
        return true;
    }

    public void hold() {
        System.out.println(name + " holds with " + turnTotal + ".");
        score += turnTotal;
        turnTotal = 0;
    }

    public String toString() { return name + "'s score: " + score; }
}
