package rotationlab.site;

import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * A TeaVM class transformer, named in pom.xml. TeaVM's {@code Arrays.fill} is a loop, too slow for a frame buffer, so
 * the engine's calls are redirected to {@code TypedArray.fill}.
 */
public final class ArrayFillTransformer extends CallRewriter {
    public ArrayFillTransformer() {
        super("rotationlab.engine");
    }

    @Override
    void rewriteCall(InvokeInstruction call) {
        if (call.getMethod().toString().matches("java\\.util\\.Arrays\\.fill\\(\\[[IF]II[IF]\\)V")) {
            call.setMethod(new MethodReference(
                    "rotationlab.browser.dom.NativeArrays", call.getMethod().getDescriptor()));
        }
    }
}
