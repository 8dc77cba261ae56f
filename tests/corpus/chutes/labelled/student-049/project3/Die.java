import java.util.ArrayList;
import java.util.Collections;

/** One die. We did shuffle in lab so I used that. */
public class Die {
    private ArrayList<Integer> faces = new ArrayList<Integer>();

    public Die() {
        faces.add(1); faces.add(2); faces.add(3);
        faces.add(4); faces.add(5); faces.add(6);
    }

    public void shake() {
        Collections.shuffle(faces);
    }

    public int top() {
        return faces.get(0);
    }
}
