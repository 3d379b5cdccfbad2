package rotationlab.page.code.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class WalkerSourceTest {
    private static final String WALKER = StudentAnswers.readFile("src/main/webapp/walker/walker.js");
    private static final String PAGE_TEMPLATE = StudentAnswers.readFile("src/main/webapp/walker/page.html");
    private static final WalkerSource SOURCE = new WalkerSource(WALKER, ENGLISH);
    private static final StudentWork PROGRAM_STAGE_WORK =
            StudentWork.createInitial().withStage(CodeStage.PROGRAM);

    @Test
    void givenProgramIsTheSceneFollowedByWalkerJs() {
        assertEquals(
                WalkerScene.ROOM.toJavaScript(DECIMALS) + WALKER,
                String.join("", SOURCE.buildSegments(PROGRAM_STAGE_WORK)));
        assertTrue(getCodeLines(WALKER).size() <= 150);
    }

    @Test
    void translationChangesOnlyTheComments() {
        for (Localizer localizer : TestLocalizers.getAll()) {
            String program = new WalkerSource(WALKER, localizer).getEditorCode(PROGRAM_STAGE_WORK);
            assertEquals(getCodeLines(WALKER), getCodeLines(program));
            long englishCommentCount = program.lines()
                    .filter(line -> line.strip().startsWith("//") && WALKER.contains(line))
                    .count();
            assertEquals(
                    localizer.getLanguageCode().equals("en") ? WalkerComment.values().length : 0, englishCommentCount);
        }
    }

    @Test
    void usesPassedCodeOrElseSolutionsBeforeAndStartersAfterTheStage() {
        StudentWork work = passStage(passStage(StudentWork.createInitial(), CodeStage.FROM_EYE), CodeStage.LIGHT)
                .withStage(CodeStage.PROJECT)
                .withEditorCode("broken(")
                .withStage(CodeStage.WALK)
                .withEditorCode("being written");
        List<String> segments = SOURCE.buildSegments(work);
        assertTrue(segments.get(0).contains(SOURCE.getSolution(CodeStage.PROJECT)));
        assertTrue(segments.get(0).contains(StudentAnswers.getCorrectCode(CodeStage.FROM_EYE)));
        assertTrue(segments.get(0).contains(SOURCE.getSolution(CodeStage.TURN)));
        assertEquals("being written", segments.get(WalkerSource.EDITOR_SEGMENT_INDEX));
        assertTrue(segments.get(2).contains(CodeStage.CUT.getStarterCode()));
        assertTrue(segments.get(2).contains(StudentAnswers.getCorrectCode(CodeStage.LIGHT)));
        assertTrue(SOURCE.buildHtmlPage(work, PAGE_TEMPLATE).contains(String.join("", segments)));
    }

    @Test
    void passedCodeStaysInUseAfterAnEdit() {
        StudentWork work =
                passStage(StudentWork.createInitial(), CodeStage.TURN).withEditorCode("oops");
        assertFalse(work.canAutoRun());
        assertTrue(SOURCE.getEditorCode(work.withStage(CodeStage.PROGRAM))
                .contains(StudentAnswers.getCorrectCode(CodeStage.TURN)));
    }

    @Test
    void passedCodeDoesNotAutoRunAfterATimeout() {
        StudentWork work = passStage(StudentWork.createInitial(), CodeStage.TURN);
        assertTrue(work.canAutoRun());
        assertFalse(work.withRunResult(StudentAnswers.getCorrectCode(CodeStage.TURN), RunResult.ofTimeout())
                .canAutoRun());
    }

    @Test
    void escapesScriptTerminatorsInTheDownload() {
        String html = SOURCE.buildHtmlPage(
                PROGRAM_STAGE_WORK.withEditorCode("// </script> </SCRIPT> <!-- TITLE"), PAGE_TEMPLATE);
        assertTrue(html.contains("// <\\/script> <\\/SCRIPT> <!\\x2d- TITLE"), html);
    }

    @Test
    void detectsOnlyStudentLoops() {
        assertFalse(SOURCE.hasStudentLoop(PROGRAM_STAGE_WORK));
        assertFalse(SOURCE.hasStudentLoop(PROGRAM_STAGE_WORK.withEditorCode(WALKER.replace("1.5", "3"))));
        assertTrue(SOURCE.hasStudentLoop(PROGRAM_STAGE_WORK.withEditorCode(WALKER + "for (;;) {}")));
        assertTrue(SOURCE.hasStudentLoop(
                PROGRAM_STAGE_WORK.withStage(CodeStage.TURN).withEditorCode("do {} while (1)")));
    }

    /** A removed global breaks stored functions that use it, and an added one can collide with their helpers. */
    @Test
    void declaresTheSameGlobalsAsTheLegacyWalker() {
        assertEquals(
                JsTokens.of(StudentAnswers.LEGACY_WALKER).findGlobalNames(),
                JsTokens.of(WALKER).findGlobalNames());
    }

    @Test
    void storedLegacyProgramIsUnchangedAndKeepsTheLongTimeout() {
        StudentWork work = PROGRAM_STAGE_WORK.withEditorCode(StudentAnswers.LEGACY_WALKER);
        for (Localizer localizer : TestLocalizers.getAll()) {
            WalkerSource source = new WalkerSource(WALKER, localizer);
            assertEquals(
                    StudentAnswers.LEGACY_WALKER, source.buildSegments(work).get(WalkerSource.EDITOR_SEGMENT_INDEX));
            assertFalse(source.hasStudentLoop(work));
        }
    }

    @Test
    void findsGlobalDeclarations() {
        String code = """
                const {sin, cos} = Math, half = (a, b) => a / 2; // let no
                let [u, v] = ["{ const no", 2]
                function turn(p, angle) { const x = 1, y = 2; }
                class Point { var = 1 }""";
        assertEquals(
                List.of("sin", "cos", "half", "u", "v", "turn", "Point"),
                JsTokens.of(code).findGlobalNames());
    }

    @Property(seed = "1", tries = 500)
    void editorSegmentContainsArbitraryText(@ForAll @Chars({'/', '*', '"', '{', ')', ',', 'a', '\n'}) String code) {
        assertTrue(SOURCE.buildSegments(
                        PROGRAM_STAGE_WORK.withStage(CodeStage.TURN).withEditorCode(code))
                .get(1)
                .contains(code));
    }

    private static StudentWork passStage(StudentWork work, CodeStage stage) {
        return work.withStage(stage)
                .withEditorCode(StudentAnswers.getCorrectCode(stage))
                .withRunResult(StudentAnswers.getCorrectCode(stage), RunResult.ofSuccess(stage));
    }

    private static List<String> getCodeLines(String program) {
        return program.lines()
                .filter(line -> !line.isBlank() && !line.strip().startsWith("//"))
                .toList();
    }
}
