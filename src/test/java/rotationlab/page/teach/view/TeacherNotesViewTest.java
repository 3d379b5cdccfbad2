package rotationlab.page.teach.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rotationlab.display.VirtualNode;
import rotationlab.lessonplan.LessonActivity;
import rotationlab.lessonplan.LessonPlan;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.TestLocalizers;

class TeacherNotesViewTest {
    private final TeacherNotesView notesView = new TeacherNotesView(ENGLISH, false);

    @ParameterizedTest
    @EnumSource(LessonPlan.class)
    void everyPlanLasts45MinutesAndRendersInEveryLanguage(LessonPlan plan) {
        assertEquals(
                45,
                plan.getActivities().stream()
                        .mapToInt(LessonActivity::getDurationMinutes)
                        .sum());
        for (Localizer localizer : TestLocalizers.getAll()) {
            for (VirtualNode item : new TeacherNotesView(localizer, false).renderActivities(plan)) {
                assertFalse(item.getTextContent().matches("(?s).*(NaN|[\\[{]|\\.\\.).*"), item.getTextContent());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "TRACE | P₁′ (2, −1), P₂′ (2, −4), P₃′ (4, −1).",
                "COUNT | (2, 1) becomes (1, −2)",
                "COMPOSITION | P₁′ (−1, 0), P₂′ (−4, 0), P₃′ (−1, −2)",
                "GUESS | (−60.711, 8.284)",
                "WORK | 76.16 and 2.7611 give −60.713; the page rounds only at the end, and gets −60.711",
                "BELOW | (−60.711, 8.284) instead of (38.284, −90.711)",
                "EXIT | (8.37, −69.97)",
                "RECALL | (−30, 40)",
                "PROJECT | (300, 100)",
                "CLIPPING | (50, 10)"
            })
    void expectedAnswersMatchManualCalculation(LessonActivity activity, String expected) {
        String text = notesView.formatMessage(Message.of("teach.activity.*.expect", activity), activity);
        assertTrue(
                VirtualNode.createParagraph(text)
                        .getTextContent()
                        .replace('\u00a0', ' ')
                        .contains(expected),
                text);
    }

    @ParameterizedTest
    @CsvSource({"EXIT, 11", "GRID_EXIT, 6"})
    void exitTicketGivesADistinctAnswerForEachMistake(LessonActivity exitTicket, int expectedMistakeCount) {
        List<VirtualNode> rows = notesView
                .renderMistakeTable(exitTicket)
                .getChildren()
                .get(1)
                .getChildren()
                .get(1)
                .getChildren();
        assertEquals(
                expectedMistakeCount,
                rows.stream()
                        .map(row -> row.getChildren().get(1).getTextContent())
                        .distinct()
                        .count());
    }

    @Test
    void clickerLeavesAnActivityOnlyAtItsBoundaries() {
        assertFalse(LessonActivity.WORK.isAtBoundary(1, Map.of("step", "7")::get));
        assertTrue(LessonActivity.WORK.isAtBoundary(1, Map.of("step", "8")::get));
        assertFalse(LessonActivity.WORK.isAtBoundary(-1, Map.of("step", "3")::get));
        assertTrue(LessonActivity.WORK.isAtBoundary(-1, Map.<String, String>of()::get));
        assertFalse(LessonActivity.PAIRS.isAtBoundary(1, Map.of("task", "2")::get));
        assertTrue(LessonActivity.PAIRS.isAtBoundary(1, Map.of("task", "result")::get));
        assertEquals("index.html#moment=guess", LessonPlan.getAdjacentUrl(LessonActivity.ROOM_TOUR, 1));
        assertEquals("teach.html#plan=rotation", LessonPlan.getAdjacentUrl(LessonActivity.EXIT, 1));
        assertFalse(LessonActivity.UNIT_CIRCLE.isAtBoundary(1, Map.of("step", "9")::get));
        assertTrue(LessonActivity.DISTANCE.isAtBoundary(1, Map.of("step", "10")::get));
    }

    @ParameterizedTest
    @CsvSource({
        "PAIRS, index.html#step=8&moment=work",
        "WORK, index.html#moment=guess",
        "BELOW, practice.html#level=2&seed=11&count=2&moment=pairs&task=result",
        "QUARTER_TURNS, intro.html#moment=spin&step=3",
        "PIPELINE_BUG, world.html#panel=order&order=depth&moment=order",
        "SPIN, teach.html#plan=trigonometry"
    })
    void clickerGoesBackToTheLastStepOfThePreviousActivity(LessonActivity activity, String expectedUrl) {
        assertEquals(expectedUrl, LessonPlan.getAdjacentUrl(activity, -1));
    }

    @Test
    void cardsAreNumberedInOrderAndHaveAPicture() {
        for (Localizer localizer : TestLocalizers.getAll()) {
            List<VirtualNode> cards = new TeacherNotesView(localizer, false).renderCards(LessonPlan.GEOMETRY);
            assertEquals(5, cards.size());
            for (int i = 0; i < cards.size(); i++) {
                List<VirtualNode> content = cards.get(i).getChildren();
                assertTrue(content.get(0).getChildren().get(0).getChildren().size() > 5);
                assertTrue(content.get(1).getTextContent().matches("\\S+ " + (i + 1) + "[:.] .+"));
            }
        }
    }
}
