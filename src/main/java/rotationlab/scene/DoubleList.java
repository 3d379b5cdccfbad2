package rotationlab.scene;

import rotationlab.math.Vec3;

/** A resizable array of primitive doubles. Boxed values would take several times the memory. */
public final class DoubleList {
    private double[] values = new double[16];
    private int size;

    public int size() {
        return size;
    }

    public double get(int index) {
        return values[index];
    }

    public void add(double value) {
        if (size == values.length) {
            // Under TeaVM, Arrays.copyOf compiles to a slow loop and System.arraycopy does not.
            double[] largerArray = new double[size + size / 2];
            System.arraycopy(values, 0, largerArray, 0, size);
            values = largerArray;
        }
        values[size++] = value;
    }

    public void add(double x, double y, double z) {
        add(x);
        add(y);
        add(z);
    }

    /** Returns the three values that start at {@code index} as x, y and z. */
    public Vec3 getVec3(int index) {
        return new Vec3(values[index], values[index + 1], values[index + 2]);
    }

    /** Copies to the start of {@code destination}. For a small {@code count}, a loop is faster than arraycopy. */
    public void copyTo(int startIndex, int count, double[] destination) {
        for (int i = 0; i < count; i++) {
            destination[i] = values[startIndex + i];
        }
    }

    public void clear() {
        size = 0;
    }
}
