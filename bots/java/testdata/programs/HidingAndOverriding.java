public class HidingAndOverriding {
    static class Unit implements Cloneable {
        String kind = "unit"; int[] stats = {1, 2};
        static String family() { return "units"; }
        private String hidden() { return "unit's"; }
        Unit copy() { return new Unit(); }
        String meet(Unit other) { return "unit-unit " + hidden(); }
        String meet(Object other) { return "unit-object"; }
        @Override public Unit clone() { try { return (Unit) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); } }
    }
    static class Tank extends Unit {
        String kind = "tank";
        static String family() { return "tanks"; }
        String hidden() { return "tank's"; }
        @Override Tank copy() { return new Tank(); }
        @Override String meet(Unit other) { return "tank-unit " + super.meet(other) + super.kind; }
        String meet(Tank other) { return "tank-tank"; }
    }
    static class Plain { Object copy() throws CloneNotSupportedException { return clone(); } }

    public static void main(String[] args) {
        Tank tank = new Tank(); Unit unit = tank;
        System.out.println(unit.kind + " " + tank.kind + " " + ((Unit) tank).kind + " " + unit.family() + " " + tank.family() + " " + unit.copy().getClass().getSimpleName() + tank.copy().kind);
        System.out.println(unit.meet(tank) + ", " + tank.meet(tank) + ", " + tank.meet("x") + ", " + tank.meet(null));
        Unit twin = unit.clone(); twin.stats[0] = 9; twin.kind = "twin";
        System.out.println(unit.stats[0] + " " + unit.kind + " " + (twin instanceof Tank) + " " + twin.equals(unit) + " " + (twin.getClass() == Tank.class));
        try { new Plain().copy(); } catch (CloneNotSupportedException e) { System.out.println(e); }
        System.out.println(unit.toString().equals(unit.getClass().getName() + "@" + Integer.toHexString(unit.hashCode())));
    }
}
