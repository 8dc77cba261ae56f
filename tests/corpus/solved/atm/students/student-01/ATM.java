import java.util.Scanner;
public class ATM
{
    public static void main(String args[])
    {
        double balance = 500, withdraw, deposit;
        Scanner sc = new Scanner(System.in);
        while(true)
        {
            System.out.println("Automated Teller Machine");
            System.out.println("Choose 1 for Check Balance");
            System.out.println("Choose 2 for Deposit");
            System.out.println("Choose 3 for Withdraw");
            System.out.println("Choose 4 for EXIT");
            System.out.print("Choose the operation you want to perform:");
            int n = sc.nextInt();
            switch(n)
            {
                case 1:
                System.out.println("Balance : "+balance);
                break;
                case 2:
                System.out.print("Enter money to be deposited:");
                deposit = sc.nextDouble();
                balance = balance + deposit;
                System.out.println("Your Money has been successfully depsited");
                break;
                case 3:
                System.out.print("Enter money to be withdrawn:");
                withdraw = sc.nextDouble();
                if(balance >= withdraw)
                {
                    balance = balance - withdraw;
                    System.out.println("Please collect your money");
                }
                else
                    System.out.println("Insufficient Balance");
                break;
                case 4:
                System.exit(0);
                default:
                System.out.println("Wrong option");
            }
            System.out.println("");
        }
    }
}
