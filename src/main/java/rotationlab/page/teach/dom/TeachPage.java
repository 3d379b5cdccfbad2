package rotationlab.page.teach.dom;

import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.PrintButton;
import rotationlab.browser.shell.Store;
import rotationlab.lessonplan.LessonPlan;
import rotationlab.page.teach.view.TeacherNotesView;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The entry point of teach.html. Its state is the selected lesson plan. */
public final class TeachPage implements PageController {
    private final AppShell shell = new AppShell(this);
    private final Store<LessonPlan> store = new Store<>(shell, LessonPlan.GEOMETRY);
    private final DomPatcher cards = new DomPatcher("cards");
    private final DomPatcher plans = new DomPatcher("plans");

    private TeachPage() {
        Dom.addOptionClickListener("cards", "data-plan", LessonPlan.values(), plan -> {
            store.dispatchAndRender(current -> plan);
            Dom.getElement(plan.key() + "-title").scrollIntoView();
            Dom.getElement(plan.key() + "-title").focus();
        });
        PrintButton.attachTo("print", shell);
        Dom.addListener(
                Window.current(),
                "beforeprint",
                event -> plans.patchContent(new TeacherNotesView(shell.getLocalizer(), false).renderPlans(null)));
        Dom.addListener(Window.current(), "afterprint", event -> renderPage());
    }

    public static void main(String[] args) {
        new TeachPage().shell.startPage();
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        store.loadState(parameters.readChoice("plan", LessonPlan.GEOMETRY, LessonPlan.values(), LessonPlan::key));
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        parameters.put("plan", store.getState().key(), LessonPlan.GEOMETRY.key());
    }

    @Override
    public void renderPage() {
        TeacherNotesView notes = new TeacherNotesView(shell.getLocalizer(), shell.isProjected());
        cards.patchContent(notes.renderCards(store.getState()));
        plans.patchContent(notes.renderPlans(store.getState()));
    }
}
