public class Die {
    private final java.util.Random gen = new java.util.Random();
    private final int sides;

    public Die(int sides) { this.sides = sides; }

    public int roll() { return (int) (gen.nextDouble() * sides) + 1; }
}
