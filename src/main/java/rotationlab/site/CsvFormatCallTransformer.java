package rotationlab.site;

import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * A TeaVM class transformer, named in pom.xml. FastCSV formats its exception messages, which would link Java's number
 * formats and locale data: a third of the page's size. Those messages are never shown, so each
 * {@code pattern.formatted(…)} becomes {@code pattern}.
 */
public final class CsvFormatCallTransformer extends CallRewriter {
    public CsvFormatCallTransformer() {
        super("de.siegmar.fastcsv");
    }

    @Override
    void rewriteCall(InvokeInstruction call) {
        if (call.getMethod().getName().equals("formatted")) {
            AssignInstruction pattern = new AssignInstruction();
            pattern.setAssignee(call.getInstance());
            pattern.setReceiver(call.getReceiver());
            call.replace(pattern);
        }
    }
}
