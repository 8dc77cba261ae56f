package project3;
import java.security.SecureRandom;

public class Die {
    private static final SecureRandom generator = new SecureRandom();
    private int[] faces = {1, 2, 3, 4, 5, 6};
    private int faceValue;
    public void roll() { faceValue = faces[generator.nextInt(faces.length)]; }
    public int getFaceValue() { return faceValue; }
    public String toString() { return "(" + faceValue + ")"; }
}
