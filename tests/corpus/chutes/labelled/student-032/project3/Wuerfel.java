import java.util.concurrent.ThreadLocalRandom;

class Wuerfel {
    private static final String[] WORT = {"", "one", "two", "three", "four", "five", "six"};

    int werfen(String wer) {
        int augen = ThreadLocalRandom.current().nextInt(1, 7);
        System.out.println(wer + " dices a " + WORT[augen] + " (" + augen + ")");
        return augen;
    }
}
