package rotationlab.browser.exercise;

import java.util.function.ObjIntConsumer;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.exercise.view.AssignmentOptions;
import rotationlab.exercise.worksheet.PrintMode;

/** The button {@code #worksheets} and the controls of {@code parts/practice-sheets.html}, which it opens. */
public final class PrintControls {
    private PrintMode printMode = PrintMode.NONE;
    private int variantCount = 1;

    /** {@code onChoice} receives the print mode and the variant count, and must render synchronously. */
    public PrintControls(AppShell shell, ObjIntConsumer<PrintMode> onChoice) {
        new DomPatcher("variants").patchContent(AssignmentOptions.renderNumberOptions(PrintMode.MAX_VARIANTS));
        Dom.addChangeListener("variants", count -> onChoice.accept(printMode, Dom.parseInteger(count)));
        Dom.addOptionListener("printout", PrintMode.values(), mode -> onChoice.accept(mode, variantCount));
        Dom.addClickListener("worksheets", () -> {
            shell.pushHistoryEntry();
            onChoice.accept(PrintMode.ALL, variantCount);
            Dom.getElement("printout").focus();
        });
        Dom.addClickListener("sheets-close", () -> {
            onChoice.accept(PrintMode.NONE, variantCount);
            Dom.getElement("worksheets").focus();
        });
    }

    public void renderControls(PrintMode mode, int count) {
        printMode = mode;
        variantCount = count;
        Dom.getField("printout").setValue(printMode.key());
        Dom.getField("variants").setValue("" + variantCount);
    }
}
