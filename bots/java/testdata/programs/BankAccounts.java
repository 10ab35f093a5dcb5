import java.math.*;
import java.util.*;
import java.util.stream.*;

abstract class Account implements Comparable<Account> {
    private static int nextId = 1000;
    protected final int id = nextId++;
    protected BigDecimal balance = BigDecimal.ZERO.setScale(2);
    abstract BigDecimal fee();
    public synchronized void withdraw(BigDecimal amount) throws Overdrawn {
        BigDecimal after = balance.subtract(amount).subtract(fee());
        if (after.signum() == -1) throw new Overdrawn(this, after.abs());
        balance = after;
    }
    public final int compareTo(Account other) { return other.balance.compareTo(balance); }
    public String toString() { return String.format("%-8s#%d %,10.2f", getClass().getName(), id, balance); }
}

class Savings extends Account { BigDecimal fee() { return balance.multiply(new BigDecimal("0.015")).setScale(2, RoundingMode.CEILING); } };
class Current extends Account { transient volatile int uses; BigDecimal fee() { return BigDecimal.valueOf(uses++ > 0 ? .5 : 0); } }

class Overdrawn extends Exception {
    private static final long serialVersionUID = 1L;
    Overdrawn(Account account, BigDecimal by) { super("account " + account.id + " short by " + by); }
}

public class BankAccounts {
    public static void main(String[] args) {
        Account[] accounts = {new Savings(), new Current(), new Savings()};
        for (int i = 0; i < accounts.length; i++) accounts[i].balance = accounts[i].balance.add(new BigDecimal(1234.5 * (i + 1)));
        for (int round = 0; round < 2; round++)
            for (Account a : accounts)
                try { a.withdraw(new BigDecimal("700")); } catch (Overdrawn e) { System.out.println(e); }
        Arrays.sort(accounts);
        Stream.of(accounts).forEach(System.out::println);
    }
}
