public class Player {
    private String name;
    private int score;

    public Player(String name) { this.name = name; }

    public String getName() { return name; }

    public int getScore() { return score; }

    public void bank(int points) { score += points; }

    public String toString() { return name + " has " + score + " points"; }
}
