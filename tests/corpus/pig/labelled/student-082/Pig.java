import java.util.*;
public class Pig
{
   static Random gen = new Random();
   static Scanner kb = new Scanner(System.in);

   public static void main(String[] args)
   {
      int human = 0, cpu = 0;
      while (true)
      {
         human += humanTurn();
         System.out.println("SCORE -> Human " + human + ", CPU " + cpu);
         if (human >= 100) { System.out.println("Human is the winner."); break; }
         cpu += cpuTurn();
         System.out.println("SCORE -> Human " + human + ", CPU " + cpu);
         if (cpu >= 100) { System.out.println("CPU is the winner."); break; }
      }
   }

   //rolls a six sided die
   static int die()
   {
      return gen.nextInt(6);
   }

   static int humanTurn()
   {
      int sum = 0;
      char c;
      do
      {
         int d = die();
         System.out.println("Human rolls: " + d);
         if (d == 1) return 0;
         sum += d;
         System.out.println("You have " + sum + " this turn. Keep going? Y/N");
         c = kb.next().toUpperCase().charAt(0);
      } while (c == 'Y');
      return sum;
   }

   static int cpuTurn()
   {
      int sum = 0;
      while (sum < 20)
      {
         int d = die();
         System.out.println("CPU rolls: " + d);
         if (d == 1) return 0;
         sum += d;
      }
      return sum;
   }
}
