import java.io.*;
import java.util.Scanner;

public class Board
{
  private static final int NUM_SPACES = 40;
  private String[] spaces = new String[NUM_SPACES];
  private int[] offset = new int[NUM_SPACES]; // how far a space moves you
  private int pIndex, cIndex;

  public Board( String inFile ) throws IOException
  {
    Scanner scan = new Scanner( new FileInputStream( inFile ) );
    while ( scan.hasNextLine() )
    {
      String text = scan.nextLine().replace( ',', ' ' ).trim();
      if ( text.equals( "" ) ) continue;
      Scanner two = new Scanner( text );
      int s = two.nextInt();
      offset[s] = two.nextInt() - s;
    }
  }

  public int getBoardSize() { return NUM_SPACES; }
  public int getPlayerPosition() { return pIndex; }
  public int getComputerPosition() { return cIndex; }

  public void setPlayerPosition( int dice )
  {
    pIndex += dice;
    if ( pIndex >= NUM_SPACES )
    {
      System.out.println( "User finished first. User wins." );
      System.exit( 0 );
    }
    if ( offset[pIndex] > 0 ) System.out.println( "User: ladder, forward " + offset[pIndex] );
    if ( offset[pIndex] < 0 ) System.out.println( "User: chute, back " + -offset[pIndex] );
    pIndex += offset[pIndex];
  }

  public void setComputerPosition( int dice )
  {
    cIndex += dice;
    if ( cIndex >= NUM_SPACES )
    {
      System.out.println( "Comp finished first. Comp wins." );
      System.exit( 0 );
    }
    if ( offset[cIndex] > 0 ) System.out.println( "Comp: ladder, forward " + offset[cIndex] );
    if ( offset[cIndex] < 0 ) System.out.println( "Comp: chute, back " + -offset[cIndex] );
    cIndex += offset[cIndex];
  }

  public void printBoard()
  {
    for ( int i = 0; i < NUM_SPACES; i++ )
    {
      spaces[i] = ( i == pIndex ? "P" : "" ) + ( i == pIndex && i == cIndex ? "," : "" ) + ( i == cIndex ? "C" : "" );
      System.out.print( ( i + 1 ) + ".(" + spaces[i] + ")\t" );
      if ( i % 8 == 7 ) System.out.println();
    }
    System.out.println();
  }
}
