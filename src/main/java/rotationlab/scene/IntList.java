package rotationlab.scene;

/** A resizable array of primitive ints. Boxed values would take several times the memory. */
public final class IntList {
    private int[] values;
    private int size;

    public IntList() {
        this(0);
    }

    /** Preallocates {@code initialCapacity} elements, which avoids reallocation up to that size. */
    public IntList(int initialCapacity) {
        values = new int[Math.max(16, initialCapacity)];
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = copyValues(size + size / 2);
        }
        values[size++] = value;
    }

    public void addAll(IntList other) {
        for (int i = 0; i < other.size; i++) {
            add(other.values[i]);
        }
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return copyValues(size);
    }

    /**
     * Returns the array without copying. It may be longer than {@link #size}, and the list must not be modified again.
     */
    int[] getBackingArray() {
        return values;
    }

    /** Under TeaVM, Arrays.copyOf compiles to a slow loop and System.arraycopy does not. */
    private int[] copyValues(int length) {
        int[] copy = new int[length];
        System.arraycopy(values, 0, copy, 0, size);
        return copy;
    }
}
