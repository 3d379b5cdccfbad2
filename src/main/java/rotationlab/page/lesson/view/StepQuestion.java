package rotationlab.page.lesson.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;
import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import org.jspecify.annotations.Nullable;
import rotationlab.display.ColourRole;
import rotationlab.display.Viewport;
import rotationlab.display.VirtualNode;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.rotation.RotationFigure;
import rotationlab.text.Localizer;

/** A step's question, with two choices. Each choice is a segment of the figure, so a wrong answer can be drawn. */
public record StepQuestion(QuestionKind kind, Choice first, Choice second, int correctIndex) {
    /** The segment is in world coordinates. */
    public record Choice(String label, Vec2 start, Vec2 end) {}

    /** Returns the current step's question, or null if it has none or the two choices would coincide. */
    public static @Nullable StepQuestion create(LessonState state, Localizer localizer) {
        return new QuestionFactory(state, state.createSolution(localizer.getNumberFormatter()), localizer)
                .createQuestion();
    }

    /** Returns the index of the named point at {@code pixel}, or {@link Interaction#NO_CHOICE}. */
    public int findChoiceAt(Vec2 pixel, Viewport viewport) {
        for (int i = 0; i < 2 && kind == QuestionKind.SAME_DISTANCE; i++) {
            if (viewport.toPixel(getChoice(i).end()).getDistanceTo(pixel) < DragHandle.HIT_RADIUS) {
                return i;
            }
        }
        return Interaction.NO_CHOICE;
    }

    Choice getChoice(int index) {
        return index == 0 ? first : second;
    }

    /** Renders the question, its buttons, and the feedback on {@code selectedIndex} if that is a choice. */
    VirtualNode renderQuestion(int selectedIndex, Localizer localizer) {
        VirtualNode buttons = createElement("div", "options");
        for (int i = 0; i < 2; i++) {
            buttons.add(createElement("button")
                    .setAttribute("data-choice", "" + i)
                    .setAttribute("aria-pressed", i == selectedIndex ? "true" : "false")
                    .add(getChoice(i).label()));
        }
        VirtualNode question = createElement("div")
                .setAttribute("id", "question")
                .add(createParagraph(localizer.getText("lesson.question.*", kind)))
                .add(buttons);
        return selectedIndex == Interaction.NO_CHOICE
                ? question
                : question.add(createParagraph(formatFeedback(selectedIndex, localizer))
                        .setAttribute("id", "feedback")
                        .setAttribute("data-verdict", selectedIndex == correctIndex ? "right" : "wrong"));
    }

    private String formatFeedback(int selectedIndex, Localizer localizer) {
        return localizer.getText(selectedIndex == correctIndex ? "lesson.correct" : "lesson.incorrect") + " "
                + localizer.getText("lesson.reason.*", kind);
    }

    /** Draws the selected choice with its verdict, and the candidates if the question refers to them by name. */
    void drawOn(RotationFigure figure, Viewport viewport, int selectedIndex) {
        for (int i = 0; i < 2; i++) {
            Choice choice = getChoice(i);
            Vec2 end = viewport.toPixel(choice.end());
            if (i == selectedIndex) {
                ColourRole role = i == correctIndex ? ColourRole.GUESS : ColourRole.MISTAKE;
                figure.builder.drawLine(role, 3, createPolyline(viewport.toPixel(choice.start()), end));
                if (i != correctIndex) {
                    figure.builder.drawCross(role, end, 9);
                }
                figure.addPointLabel(role, (i == correctIndex ? "✓ " : "✕ ") + choice.label(), choice.end());
            } else if (kind == QuestionKind.SAME_DISTANCE) {
                figure.builder.drawRing(ColourRole.GUESS, end, 5);
                figure.addPointLabel(ColourRole.GUESS, choice.label(), choice.end());
            }
        }
    }
}
