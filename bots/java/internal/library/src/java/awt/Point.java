package java.awt;

public class Point implements Cloneable {
    public int x, y;

    public Point() {}
    public Point(Point other) { this(other.x, other.y); }

    public Point(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(x, y); }
    public void setLocation(Point other) { move(other.x, other.y); }
    public void setLocation(int x, int y) { move(x, y); }
    public void setLocation(double x, double y) { move((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5)); }
    public void translate(int dx, int dy) { move(x + dx, y + dy); }

    public static double distanceSq(double x1, double y1, double x2, double y2) { return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2); }
    public static double distance(double x1, double y1, double x2, double y2) { return Math.sqrt(distanceSq(x1, y1, x2, y2)); }
    public double distanceSq(double px, double py) { return distanceSq(x, y, px, py); }
    public double distanceSq(Point other) { return distanceSq(x, y, other.x, other.y); }
    public double distance(double px, double py) { return distance(x, y, px, py); }
    public double distance(Point other) { return distance(x, y, other.x, other.y); }

    public Object clone() { return System.shallowCopy(this); }
    public boolean equals(Object other) { return other instanceof Point that && x == that.x && y == that.y; }
    public String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }

    public int hashCode() {
        long bits = Double.doubleToLongBits(x) ^ 31 * Double.doubleToLongBits(y);
        return (int) (bits ^ bits >> 32);
    }
}
