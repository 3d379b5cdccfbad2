package rotationlab.page.lesson.view;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.display.Axes;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonStates;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class StepQuestionTest {
    /** In the worked example P − C is (−30, 70), and P′ − C is (−70.711, 28.284). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            step=2 | B
            step=3 | Horizontal
            step=4 | The upper point
            step=4&z=-90 | The upper point
            step=5 | α′ + θ
            step=6 | Negative
            step=6&angle=-60 | Positive
            step=7 | Positive
            step=7&angle=90 | Negative
            step=8 | −45°
            step=8&angle=-60 | 60°
            method=atan2&step=3 | −α
            method=matrix&step=2 | (−30, 70)
            method=matrix&step=3 | Horizontal
            method=matrix&step=4 | Negative
            method=matrix&step=5 | Positive
            method=matrix&step=6 | From C
            method=matrix&step=7&axes=xy | y₀
            method=squares&angle=90&step=2 | (−30, 70)
            method=squares&angle=90&step=3 | Vertical
            method=squares&angle=180&step=3 | Horizontal
            method=squares&angle=90&step=4 | (30, −70)
            method=squares&angle=180&step=4 | (−30, 70)
            method=squares&angle=90&step=5 | From C
            """)
    void bothAnswersAreGradedExplainedAndDrawnInEveryLanguage(String fragment, String expectedAnswer) {
        LessonState state = LessonStates.fromFragment(fragment);
        StepQuestion question = requireNonNull(StepQuestion.create(state, ENGLISH));
        assertEquals(
                expectedAnswer,
                question.getChoice(question.correctIndex()).label().replace('\u00a0', ' '));
        for (Localizer localizer : TestLocalizers.getAll()) {
            for (int index = 0; index < 2; index++) {
                boolean isCorrect = index == question.correctIndex();
                LessonState answered =
                        state.with(state.overlays().withRepeatCount(3)).withChoice(index);
                String text = LessonStates.renderSteps(answered, localizer).getTextContent();
                assertEquals(isCorrect, text.contains(localizer.getText("lesson.correct")), text);
                assertEquals(!isCorrect, text.contains(localizer.getText("lesson.incorrect")), text);
                Viewport viewport = LessonFigure.fitViewport(answered, 348, 218, localizer);
                String labels = LessonFigure.buildDisplayList(answered, viewport, localizer, 1)
                        .describeLabels();
                assertTrue(labels.contains(isCorrect ? "✓" : "✕"), labels);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "step=4&z=-20",
                "step=3&x=10",
                "step=8&angle=180",
                "step=2&x=10&z=-20",
                "step=6&x=11&z=-20&angle=90"
            })
    void omitsAQuestionWithoutASingleCorrectAnswer(String fragment) {
        assertNull(StepQuestion.create(LessonStates.fromFragment(fragment), ENGLISH));
    }

    @Test
    void changingTheStepOrTheProblemClearsTheAnswer() {
        LessonState answered = LessonStates.fromFragment("step=6").with(Interaction.ofChoice(0));
        assertEquals(Interaction.REVEALED, answered.withStepNumber(7).interaction());
        assertEquals(
                Interaction.REVEALED,
                answered.with(answered.problem().withAngle(new Angle(5))).interaction());
    }

    /** B is on the circle of radius 76.16 about (10, −20), at 113.2° − 130°. */
    @Test
    void tapOnANamedPointSelectsIt() {
        LessonState state = LessonStates.fromFragment("step=2");
        Viewport viewport = LessonFigure.fitViewport(state, 700, 500, ENGLISH);
        StepQuestion question = requireNonNull(StepQuestion.create(state, ENGLISH));
        assertEquals(1, question.findChoiceAt(viewport.toPixel(new Vec2(83, -42)), viewport));
        assertEquals(Interaction.NO_CHOICE, question.findChoiceAt(viewport.toPixel(Vec2.ZERO), viewport));
    }

    @Test
    void questionOnlyHidesTheResult() {
        String text =
                LessonStates.getPanelText(LessonStates.fromFragment("step=6").with(Interaction.QUESTION_ONLY));
        assertTrue(text.contains("positive or negative?"), text);
        assertFalse(text.contains("60.711"), text);
    }

    @Test
    void everyMarkedTermHasAGlossaryEntryInEveryLanguage() {
        Set<String> expectedKeys =
                Stream.of(GlossaryTerm.values()).map(GlossaryTerm::key).collect(Collectors.toSet());
        Pattern marker = Pattern.compile("<(\\w+)\\|[^<>]+>");
        TestLocalizers.MESSAGES_BY_LANGUAGE.forEach((language, messages) -> assertEquals(
                expectedKeys,
                messages.entrySet().stream()
                        .filter(message -> message.getKey().startsWith("lesson."))
                        .flatMap(message -> marker.matcher(message.getValue()).results())
                        .map(match -> match.group(1))
                        .collect(Collectors.toSet()),
                language));
        for (GlossaryTerm term : GlossaryTerm.values()) {
            assertTrue(
                    term.renderEntry(Axes.XZ, ENGLISH).get(1).getTextContent().contains("P"), term.key());
        }
    }
}
