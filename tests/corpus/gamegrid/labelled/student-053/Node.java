public class Node {
  int xPosition;
  int yPosition;
  //next node??? ask in office hours
}
