package rotationlab.browser.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * The typed-array fills that {@code site.ArrayFillTransformer} substitutes for the engine's calls of
 * {@code Arrays.fill}.
 */
public final class NativeArrays {
    private NativeArrays() {}

    public static void fill(int[] array, int from, int to, int value) {
        fillTypedArray(Int32Array.fromJavaArray(array), from, to, value);
    }

    public static void fill(float[] array, int from, int to, float value) {
        fillTypedArray(Float32Array.fromJavaArray(array), from, to, value);
    }

    @JSBody(
            params = {"array", "from", "to", "value"},
            script = "array.fill(value, from, to);")
    private static native void fillTypedArray(JSObject array, int from, int to, double value);
}
