package rotationlab.browser.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PrintButton;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.worksheet.Worksheets;

/**
 * Renders worksheets incrementally, within a time budget per frame, so that the page stays responsive. Printing renders
 * the rest first.
 */
public final class WorksheetsView {
    private static final double FRAME_BUDGET_MS = 12;

    private final AppShell shell;
    private final DomPatcher patcher = new DomPatcher("sheets");
    private @Nullable Worksheets sheets;
    private List<VirtualNode> sections = new ArrayList<>();

    /** The pages of the last section that are not rendered yet. */
    private final List<Supplier<VirtualNode>> pendingPages = new ArrayList<>();

    public WorksheetsView(AppShell shell) {
        this.shell = shell;
        PrintButton.attachTo("print", shell);
        Dom.addListener(Window.current(), "beforeprint", event -> renderUntil(Double.POSITIVE_INFINITY));
    }

    /** Call on every render. Passing the same instance continues the incremental rendering. */
    @SuppressWarnings("ReferenceEquality")
    public void renderSheets(@Nullable Worksheets requested) {
        if (requested != sheets) {
            sheets = requested;
            sections = new ArrayList<>();
            pendingPages.clear();
            patcher.patchContent(sections);
            renderUntil(0); // The click that requested the worksheets has used this frame's budget.
        } else {
            renderUntil(Dom.getTimeMillis() + FRAME_BUDGET_MS);
        }
    }

    private void renderUntil(double deadline) {
        while (sheets != null && isBusy() && Dom.getTimeMillis() < deadline) {
            sections = new ArrayList<>(sections);
            VirtualNode section = VirtualNode.createElement("div");
            if (pendingPages.isEmpty()) {
                pendingPages.addAll(sheets.createBatch(sections.size()));
            } else {
                section.addAll(sections.remove(sections.size() - 1).getChildren());
            }
            sections.add(section.add(pendingPages.remove(0).get()));
            patcher.patchContent(sections);
        }
        Dom.setAriaState("sheets", "aria-busy", isBusy());
        if (isBusy()) {
            shell.requestRender();
        }
    }

    private boolean isBusy() {
        return sheets != null && (sections.size() < sheets.countBatches() || !pendingPages.isEmpty());
    }
}
