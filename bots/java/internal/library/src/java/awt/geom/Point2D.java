package java.awt.geom;

/** A point with fractional coordinates: make a Point2D.Double or a Point2D.Float. */
public abstract class Point2D implements Cloneable {
    public static class Double extends Point2D {
        public double x, y;

        public Double() {}

        public Double(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public void setLocation(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public double getX() { return x; }
        public double getY() { return y; }
        public String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }
    }

    public static class Float extends Point2D {
        public float x, y;

        public Float() {}

        public Float(float x, float y) {
            this.x = x;
            this.y = y;
        }

        public void setLocation(double x, double y) {
            this.x = (float) x;
            this.y = (float) y;
        }

        public double getX() { return x; }
        public double getY() { return y; }
        public String toString() { return "Point2D.Float[" + x + ", " + y + "]"; }
    }

    protected Point2D() {}

    public abstract double getX();
    public abstract double getY();
    public abstract void setLocation(double x, double y);
    public void setLocation(Point2D other) { setLocation(other.getX(), other.getY()); }

    public static double distanceSq(double x1, double y1, double x2, double y2) { return java.awt.Point.distanceSq(x1, y1, x2, y2); }
    public static double distance(double x1, double y1, double x2, double y2) { return Math.sqrt(distanceSq(x1, y1, x2, y2)); }
    public double distanceSq(double px, double py) { return distanceSq(getX(), getY(), px, py); }
    public double distanceSq(Point2D other) { return distanceSq(other.getX(), other.getY()); }
    public double distance(double px, double py) { return Math.sqrt(distanceSq(px, py)); }
    public double distance(Point2D other) { return Math.sqrt(distanceSq(other)); }

    public Object clone() { return System.shallowCopy(this); }
    public boolean equals(Object other) { return other instanceof Point2D that && getX() == that.getX() && getY() == that.getY(); }
    public int hashCode() { return Long.hashCode(java.lang.Double.doubleToLongBits(getX()) ^ 31 * java.lang.Double.doubleToLongBits(getY())); }
}
