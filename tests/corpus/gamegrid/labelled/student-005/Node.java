public class Node {
    int xPosition;
    int yPosition;
    // next one goes here somehow
}
