public class Tank {
    private final int capacity;
    private int level;

    public Tank(int capacity) {
        this.capacity = capacity;
    }

    public void fill(int litres) {
        if (litres < 0 || level + litres > capacity) {
            throw new IllegalArgumentException("That does not fit.");
        }
        level += litres;
    }

    public int getLevel() {
        return level;
    }

    public double share() {
        return (double) level / capacity;
    }
}
