import java.util.Random;

public class Game {
    int user, computer, turnTotal;
    boolean usersTurn = true;
    private Random rand = new Random();

    boolean isOver() {
        return user >= 100 || computer >= 100;
    }

    void roll() {
        int max = 6, min = 1;
        int n = rand.nextInt(max - min + 1) + min;
        System.out.println((usersTurn ? "Your" : "Computer's") + " die lands on " + n);
        if (n == 1) next();
        else turnTotal += n;
    }

    void hold() {
        if (usersTurn) user += turnTotal;
        else computer += turnTotal;
        next();
    }

    private void next() {
        turnTotal = 0;
        usersTurn = !usersTurn;
        System.out.println("Computer: " + computer + "/100, You: " + user + "/100");
    }
}
