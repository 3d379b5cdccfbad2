package rotationlab.site;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.InvokeInstruction;

/** A TeaVM class transformer that visits, and may replace, every method call made by the classes of one package. */
abstract class CallRewriter implements ClassHolderTransformer {
    private final String prefix;

    CallRewriter(String packageName) {
        prefix = packageName + ".";
    }

    abstract void rewriteCall(InvokeInstruction call);

    @Override
    public final void transformClass(ClassHolder holder, ClassHolderTransformerContext context) {
        for (MethodHolder method : holder.getMethods()) {
            if (holder.getName().startsWith(prefix) && method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(this::rewriteCalls);
            }
        }
    }

    private void rewriteCalls(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
                rewriteCall(call);
            }
        }
    }
}
