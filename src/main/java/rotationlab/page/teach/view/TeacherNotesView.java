package rotationlab.page.teach.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.SvgRenderer;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.exercise.task.ExerciseViewport;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.MistakeVariant;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.exercise.view.Feedback;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.lessonplan.LessonActivity;
import rotationlab.lessonplan.LessonPlan;
import rotationlab.math.BuggyRotations;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;
import rotationlab.text.UrlParameterReader;

/**
 * Renders the teacher's notes. Their numbers are computed from each activity's URL, by the code that its page runs.
 *
 * @param collapsesAnswers whether expected answers are collapsed until opened, as is necessary on a projector
 */
public record TeacherNotesView(Localizer localizer, boolean collapsesAnswers) {
    /** The clipping example of the walker lesson: an edge in the xz plane that crosses the near plane. */
    private static final Vec2 EDGE_START = new Vec2(25, 25);

    private static final Vec2 EDGE_END = new Vec2(100, -20);
    private static final double NEAR_PLANE_DEPTH = 10;

    /** The projection example of the walker lesson. */
    private static final Vec3 PROJECTION_VERTEX = new Vec3(160, 80, 320);

    /** Renders a card for each plan, with its picture, aim and prerequisites. */
    public List<VirtualNode> renderCards(LessonPlan selectedPlan) {
        List<VirtualNode> cards = new ArrayList<>();
        for (LessonPlan plan : LessonPlan.values()) {
            String title = localizer.getText("teach.plan.*.title", plan);
            cards.add(createElement("li", plan == selectedPlan ? "card selected" : "card")
                    .setAttribute("data-plan", plan.key())
                    .add(createElement("div", "inked")
                            .setAttribute("aria-hidden", "true")
                            .add(new SvgRenderer(PlanPicture.drawPicture(plan), localizer.getDecimalConverter())
                                    .renderSvg(title)))
                    .add(createElement("button")
                            .setAttribute("id", "to-" + plan.key())
                            .setAttribute("aria-current", plan == selectedPlan ? "true" : "false")
                            .add(title))
                    .add(createLabelledParagraph(
                            localizer.getText("teach.aim"), localizer.getText("teach.plan.*.aim", plan)))
                    .add(createLabelledParagraph(
                            localizer.getText("teach.prerequisites"),
                            localizer.getText("teach.plan.*.prerequisites", plan))));
        }
        return cards;
    }

    /** Renders a section for each plan. All but {@code selectedPlan} are hidden, unless it is null, as for printing. */
    public List<VirtualNode> renderPlans(@Nullable LessonPlan selectedPlan) {
        List<VirtualNode> sections = new ArrayList<>();
        for (LessonPlan plan : LessonPlan.values()) {
            VirtualNode section = createElement("section", "card plan")
                    .add(createElement("h2")
                            .setAttribute("id", plan.key() + "-title")
                            .setAttribute("tabindex", "-1")
                            .add(localizer.getText("teach.plan.*.title", plan)))
                    .add(createElement("p", "aside").add(localizer.getText("teach.plan.*.notes", plan)))
                    .add(createElement("ol", "activities")
                            .setAttribute("id", plan.key())
                            .addAll(renderActivities(plan)));
            for (LessonActivity exitTicket : List.of(LessonActivity.GRID_EXIT, LessonActivity.EXIT)) {
                if (plan.getActivities().contains(exitTicket)) {
                    section.add(createElement("h3").add(localizer.getText("teach.mistakes")))
                            .add(renderMistakeTable(exitTicket));
                }
            }
            sections.add(selectedPlan == null || plan == selectedPlan ? section : section.setAttribute("hidden", ""));
        }
        return sections;
    }

    /** Renders a list item for each activity: its time range, link, instructions, question and expected answer. */
    List<VirtualNode> renderActivities(LessonPlan plan) {
        List<VirtualNode> items = new ArrayList<>();
        int startMinute = 0;
        for (LessonActivity activity : plan.getActivities()) {
            VirtualNode title = createElement("a")
                    .setAttribute("href", activity.getUrl())
                    .add(localizer.getText("teach.activity.*.title", activity));
            VirtualNode question = createLabelledParagraph(
                    localizer.getText("teach.ask"),
                    formatMessage(Message.of("teach.activity.*.ask", activity), activity));
            VirtualNode answer = createLabelledParagraph(
                    localizer.getText("teach.expect"),
                    formatMessage(Message.of("teach.activity.*.expect", activity), activity));
            items.add(createElement("li")
                    .add(createElement("span", "minutes")
                            .add(startMinute + "–" + (startMinute + activity.getDurationMinutes())))
                    .add(createElement("div")
                            .add(createElement("h3").add(title))
                            .add(createParagraph(localizer.getText("teach.activity.*.do", activity))))
                    .add(createElement("div").add(question).add(wrapInDisclosure(answer))));
            startMinute += activity.getDurationMinutes();
        }
        return items;
    }

    /** Renders a table of the answer that each mistake produces on an exit ticket, with its feedback. */
    VirtualNode renderMistakeTable(LessonActivity exitTicket) {
        Task task = createTasks(exitTicket).get(0);
        TaskTextFormatter taskFormatter = new TaskTextFormatter(localizer);
        VirtualNode rows = createElement("tbody");
        for (MistakeVariant variant : MistakeVariant.listApplicable(task)) {
            if (variant.kind() == MistakeVariant.VariantKind.DEFAULT) {
                rows.add(createElement("tr")
                        .add(createElement("th")
                                .setAttribute("scope", "row")
                                .add(taskFormatter.getMistakeName(variant.mistake())))
                        .add(createElement("td")
                                .add(taskFormatter.formatPoint(
                                        new TaskSolver(task, List.of(), variant).computeRotatedPoint())))
                        .add(createElement("td")
                                .addTextWithSymbols(
                                        Feedback.explainMistake(variant.mistake(), task.level(), localizer))));
            }
        }
        VirtualNode headings = createElement("tr")
                .add(createElement("th").add(localizer.getText("teach.mistakes.name")))
                .add(createElement("th").add(localizer.getText("teach.mistakes.result")))
                .add(createElement("th").add(localizer.getText("teach.mistakes.advice")));
        return wrapInDisclosure(createElement("div")
                .add(createParagraph(formatMessage(Message.of("teach.mistakes.task"), exitTicket)))
                .add(createElement("table")
                        .add(createElement("thead").add(headings))
                        .add(rows)));
    }

    /** Formats {@code message}, computing from {@code activity} only the placeholders that it contains. */
    String formatMessage(Message message, LessonActivity activity) {
        if (localizer.lookUpText(message.getKey()).indexOf('{') < 0) {
            return message.formatWith(localizer);
        }
        NumberFormatter formatter = localizer.getNumberFormatter();
        TaskTextFormatter taskFormatter = new TaskTextFormatter(localizer);
        List<Task> tasks = createTasks(activity);
        Task task = tasks.get(0);
        Rotation rotation = task.rotation();
        WorkedSolution solution = new WorkedSolution(rotation, formatter);
        return message.with("statement", () -> taskFormatter.formatStatement(task))
                .with("givens", () -> taskFormatter.formatGivens(task))
                .with("answers", () -> formatAnswers(tasks, taskFormatter))
                .with("steps", () -> taskFormatter.formatPoint(rotation.computeOffset()))
                .with(
                        "rotatedOffset",
                        () -> taskFormatter.formatPoint(TaskSolver.of(task).computeRotatedOffset()))
                .with("point", () -> taskFormatter.formatPoint(rotation.point()))
                .with("rotatedPoint", () -> formatPoint(solution.getRotatedPoint()))
                .with("mirrored", () -> formatPoint(BuggyRotations.rotateWithoutSignCorrection(rotation)))
                .with("radius", () -> solution.radius.formatValue(formatter))
                .with("angle", () -> solution.newAlpha.formatValue(formatter))
                .with(
                        "byHand",
                        () -> formatter.formatFixed(
                                solution.getPolarXEquation().evaluateWithDefaultRounding(formatter), 3))
                .with("x", () -> solution.newX.formatValue(formatter))
                .with(
                        "vertex",
                        () -> formatter.formatTuple(
                                formatter.formatShortest(PROJECTION_VERTEX.x()),
                                formatter.formatShortest(PROJECTION_VERTEX.y()),
                                formatter.formatShortest(PROJECTION_VERTEX.z())))
                .with(
                        "screen",
                        () -> formatter.formatShortest(ExerciseViewport.WIDTH) + "×"
                                + formatter.formatShortest(ExerciseViewport.HEIGHT))
                .with(
                        "pixel",
                        () -> formatPoint(
                                ExerciseViewport.projectToPixel(PROJECTION_VERTEX.toXz(), PROJECTION_VERTEX.y())))
                .with("ahead", () -> formatPoint(EDGE_START))
                .with("behind", () -> formatPoint(EDGE_END))
                .with("near", NEAR_PLANE_DEPTH)
                .with(
                        "intersection",
                        () -> formatPoint(EDGE_START.interpolateTo(
                                EDGE_END, (NEAR_PLANE_DEPTH - EDGE_START.z()) / (EDGE_END.z() - EDGE_START.z()))))
                .formatWith(localizer);
    }

    private static String formatAnswers(List<Task> tasks, TaskTextFormatter taskFormatter) {
        List<String> answers = new ArrayList<>();
        for (Task task : tasks) {
            answers.add(
                    task.level().hasShape()
                            ? taskFormatter.formatAnswer(task)
                            : taskFormatter.formatPoint(
                                    task.toPosition(TaskSolver.solveCorrectly(task, task.getFinalQuestion()))));
        }
        return String.join("; ", answers);
    }

    /** Returns the tasks of a practice URL or, for any other page, one task for the rotation in the URL. */
    private List<Task> createTasks(LessonActivity activity) {
        UrlParameterReader parameters = new UrlParameterReader(activity::getParameter, localizer);
        if (activity.getUrl().startsWith("practice.html")) {
            return AssignmentUrlCodec.readAssignment(parameters).generateTasks();
        }
        Shape shape = RotationUrlCodec.readShape(parameters);
        Rotation rotation = RotationUrlCodec.readRotation(parameters);
        return List.of(shape == null ? Task.of(rotation) : Task.of(Level.SHAPE, rotation, shape.vertices()));
    }

    private VirtualNode wrapInDisclosure(VirtualNode answer) {
        return collapsesAnswers
                ? createElement("details")
                        .add(createElement("summary").add(localizer.getText("teach.reveal")))
                        .add(answer)
                : answer;
    }

    private static VirtualNode createLabelledParagraph(String label, String text) {
        return createElement("p").add(createElement("b").add(label)).add(" ").addTextWithSymbols(text);
    }

    private String formatPoint(Vec2 point) {
        return localizer.getNumberFormatter().formatPoint(point.x(), point.z(), 3);
    }
}
