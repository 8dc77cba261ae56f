import java.util.*;

public class Pig
{
   static Random gen = new Random();
   static Scanner scan = new Scanner(System.in);

   public static void main(String[] args)
   {
      int human = 0, cpu = 0;
      while (true)
      {
         human += humanTurn();
         System.out.println("HUMAN " + human + "   CPU " + cpu);
         if (human >= 100) { System.out.println("HUMAN WINS"); break; }
         cpu += cpuTurn();
         System.out.println("HUMAN " + human + "   CPU " + cpu);
         if (cpu >= 100) { System.out.println("CPU WINS"); break; }
      }
   }

   // six sided die
   static int die() { return gen.nextInt(6); }

   static int humanTurn()
   {
      int sum = 0;
      char c;
      System.out.println("-- Human turn --");
      do
      {
         int d = die();
         System.out.println("Die: " + d);
         if (d == 1) { System.out.println("Pigged out!"); return 0; }
         sum += d;
         System.out.print("Sum " + sum + ". R to roll, H to hold: ");
         c = scan.next().toUpperCase().charAt(0);
      } while (c != 'H');
      return sum;
   }

   static int cpuTurn()
   {
      int sum = 0;
      System.out.println("-- CPU turn --");
      while (sum < 20)
      {
         int d = die();
         System.out.println("Die: " + d);
         if (d == 1) { System.out.println("Pigged out!"); return 0; }
         sum += d;
      }
      System.out.println("CPU holds " + sum);
      return sum;
   }
}
