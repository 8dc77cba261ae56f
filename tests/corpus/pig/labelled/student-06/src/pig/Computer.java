package pig;

public class Computer extends Player {
    Computer() { super("Computer"); }

    @Override
    boolean wantsMore(int total) { return total < 20; }
}
