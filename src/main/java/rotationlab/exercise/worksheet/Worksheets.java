package rotationlab.exercise.worksheet;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import rotationlab.display.DisplayList;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.view.TaskFigure;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.text.Localizer;

/**
 * The printed pages: every variant's task pages, then every variant's answer key. They are created in batches, each one
 * variant's tasks or answer key, so that the browser can lay out a few pages per frame and stay responsive.
 *
 * @param variantFactory creates the variant with a given index, from 0
 */
public record Worksheets(
        int variantCount, IntFunction<WorksheetVariant> variantFactory, PrintMode printMode, Localizer localizer) {
    /** Three tasks leave space for the solutions, and fit both A4 and the shorter Letter. */
    private static final int TASKS_PER_PAGE = 3;

    /** Five tasks fit a page even in a wide font, so every answer key page has a heading that names its variant. */
    private static final int SLOTS_PER_KEY_PAGE = 5;

    /** In the answer key, a task takes one slot for each group of up to this many vertices. */
    private static final int VERTICES_PER_SLOT = 4;

    private static final double FIGURE_WIDTH = 310;
    private static final double FIGURE_HEIGHT = 330;

    public int countBatches() {
        return printMode == PrintMode.NONE ? 0 : printMode == PrintMode.ALL ? 2 * variantCount() : variantCount();
    }

    /** The pages of batch {@code index}, from 0. Each page is rendered lazily. */
    public List<Supplier<VirtualNode>> createBatch(int index) {
        WorksheetVariant variant = variantFactory.apply(index % variantCount);
        return printMode == PrintMode.ANSWER_KEY || index >= variantCount()
                ? createAnswerKeyPages(variant)
                : createTaskPages(variant);
    }

    /** Pads an odd page count with a blank page, so that in duplex printing the next batch starts on a new sheet. */
    private List<Supplier<VirtualNode>> createTaskPages(WorksheetVariant variant) {
        int filledPageCount = (variant.tasks().size() + TASKS_PER_PAGE - 1) / TASKS_PER_PAGE;
        int pageCount = countBatches() > 1 ? filledPageCount + filledPageCount % 2 : filledPageCount;
        List<Supplier<VirtualNode>> pages = new ArrayList<>();
        while (pages.size() < pageCount) {
            int pageIndex = pages.size();
            pages.add(() -> renderTaskPage(variant, pageIndex, pageCount));
        }
        return pages;
    }

    private VirtualNode renderTaskPage(WorksheetVariant variant, int pageIndex, int pageCount) {
        List<Task> tasks = variant.tasks();
        int startIndex = Math.min(tasks.size(), pageIndex * TASKS_PER_PAGE);
        int endIndex = Math.min(tasks.size(), startIndex + TASKS_PER_PAGE);
        String instructions = startIndex == endIndex
                ? localizer.getText("practice.worksheet.workingSpace")
                : formatInstructions(tasks.subList(startIndex, endIndex), variant.inSteps());
        VirtualNode page = createElement("section", "sheet")
                .add(renderHeading("", variant))
                .add(createElement("div", "name")
                        .add(renderBlank(localizer.getText("practice.worksheet.name")))
                        .add(renderBlank(localizer.getText("practice.worksheet.date")))
                        .add(createElement("span").add((pageIndex + 1) + " / " + pageCount)))
                .add(createElement("p", "rules").addTextWithSymbols(instructions));
        for (int i = startIndex; i < endIndex; i++) {
            page.add(renderTask(variant, i));
        }
        return page;
    }

    private String formatInstructions(List<Task> tasks, boolean inSteps) {
        boolean hasSignedAngles = false;
        boolean asksRadius = false;
        boolean asksGridOffset = false;
        for (Task task : tasks) {
            hasSignedAngles |= !task.level().usesGrid();
            asksRadius |= task.getQuestions(inSteps).contains(Question.RADIUS);
            asksGridOffset |= task.getQuestions(inSteps).contains(Question.GRID_OFFSET);
        }
        return (hasSignedAngles ? localizer.getText("practice.worksheet.direction") + " " : "")
                + (asksRadius ? localizer.getText("practice.worksheet.symbols") + " " : "")
                + (asksGridOffset ? localizer.getText("practice.worksheet.steps") + " " : "")
                + new TaskTextFormatter(localizer).formatRules(tasks, inSteps);
    }

    private List<Supplier<VirtualNode>> createAnswerKeyPages(WorksheetVariant variant) {
        List<Task> tasks = variant.tasks();
        List<Supplier<VirtualNode>> pages = new ArrayList<>();
        for (int startIndex = 0, endIndex = 0; startIndex < tasks.size(); startIndex = endIndex) {
            for (int freeSlots = SLOTS_PER_KEY_PAGE;
                    endIndex < tasks.size() && freeSlots >= countSlots(tasks.get(endIndex));
                    endIndex++) {
                freeSlots -= countSlots(tasks.get(endIndex));
            }
            AnswerKey answerKey = new AnswerKey(variant, startIndex, endIndex, localizer);
            pages.add(() -> createElement("section", "key")
                    .add(renderHeading(localizer.getText("practice.worksheet.answerKey") + " · ", variant))
                    .addAll(answerKey.renderPage()));
        }
        return pages;
    }

    private static int countSlots(Task task) {
        return 1 + (task.getPoints().size() - 1) / VERTICES_PER_SLOT;
    }

    private static VirtualNode renderHeading(String prefix, WorksheetVariant variant) {
        return createElement("h2")
                .add(createElement("span").add(prefix + variant.title()))
                .add(createElement("span").add(variant.label()));
    }

    private VirtualNode renderTask(WorksheetVariant variant, int index) {
        Task task = variant.tasks().get(index);
        DisplayList displayList = TaskFigure.drawForPrint(task, FIGURE_WIDTH, FIGURE_HEIGHT, localizer, variant.axes());
        VirtualNode text = createElement("div")
                .add(createElement("p")
                        .add(createElement("b").add((index + 1) + ". "))
                        .addTextWithSymbols(new TaskTextFormatter(localizer).formatStatement(task)))
                .add(renderBlanks(task, variant.inSteps()));
        return createElement("div", "task")
                .add(TaskFigure.renderSvg(task, displayList, localizer, variant.axes()))
                .add(task.resolveAxes(variant.axes()).renameSymbols(text));
    }

    private VirtualNode renderBlanks(Task task, boolean inSteps) {
        List<Question> questions = task.getQuestions(inSteps);
        VirtualNode blanks = createElement(
                "div",
                switch (task.level()) {
                    case PIXEL, SQUARES -> "blanks pairs";
                    case DESCRIBE -> "blanks described";
                    default -> "blanks";
                });
        for (int step = 0; step < questions.size(); step++) {
            Question question = questions.get(step);
            switch (question) {
                case ROTATED_VERTEX -> blanks.add(renderBlank("[" + QuantitySymbol.formatVertexName(step) + "′]"));
                case CENTRE -> blanks.add(renderBlank(localizer.getText("practice.worksheet.centre")));
                case DESCRIBED_ANGLE ->
                    blanks.add(renderBlank(localizer.getText("practice.worksheet.angle")))
                            .add(renderBlank(localizer.getText("practice.worksheet.directionLabel")));
                default -> {
                    blanks.add(renderBlank("[" + question.getFirstSymbol() + "] ="));
                    if (question.isPair()) {
                        blanks.add(renderBlank("[" + question.getSecondSymbol() + "] ="));
                    }
                }
            }
        }
        return blanks;
    }

    private static VirtualNode renderBlank(String label) {
        return createElement("span", "blank").add(createElement("span").addTextWithSymbols(label));
    }
}
