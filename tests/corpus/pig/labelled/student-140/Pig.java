import java.util.*;
public class Pig {
	static Random ran = new Random();
	public static void main(String args[]) {
		Scanner sc = new Scanner(System.in);
		int ps = 0;
		int cs = 0;
		//keep going until someone has 100
		while(ps < 100 || cs < 100) {
			int ts = 0;
			int ch = 1;
			while(ch == 1) {
				int d = ran.nextInt(6)+1;
				System.out.println("Your dice: "+d);
				if(d == 1) {
					ts = 0;
					break;
				}
				ts += d;
				System.out.println("Press 1 for roll, press 2 for hold");
				ch = sc.nextInt();
			}
			ps += ts;
			ts = 0;
			while(ts < 20) {
				int d = ran.nextInt(6)+1;
				System.out.println("Computer dice: "+d);
				if(d == 1) {
					ts = 0;
					break;
				}
				ts += d;
			}
			cs += ts;
			System.out.println("Your score:"+ps+" Computer score:"+cs);
		}
		if(ps > cs)
			System.out.println("You are winner");
		else
			System.out.println("Computer is winner");
	}
}
