package rotationlab.page.code.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class CodePageStateTest {
    private static final WalkerSource SOURCE =
            new WalkerSource(StudentAnswers.readFile("src/main/webapp/walker/walker.js"), ENGLISH);
    private static final CodePageState EDITED = CodePageState.INITIAL.editCode("first", SOURCE);
    private static final RunResult ERROR = new ScriptError("Error", 1).toRunResult(CodeStage.PROJECT, "first");

    @Test
    void anEditClearsTheErrorLineAndASuccessButKeepsAFailure() {
        CodePageState failed = EDITED.finishRun("first", ERROR, SOURCE);
        assertEquals(1, failed.errorLine());
        assertEquals(0, failed.editCode("second", SOURCE).errorLine());
        assertEquals(ERROR, failed.editCode("second", SOURCE).runResult());
        CodePageState passed = EDITED.finishRun("first", RunResult.ofSuccess(CodeStage.PROJECT), SOURCE);
        assertNull(passed.editCode("second", SOURCE).runResult());
    }

    @Test
    void aResultForOutdatedCodeHighlightsNoLine() {
        assertEquals(
                0,
                EDITED.editCode("second", SOURCE)
                        .finishRun("first", ERROR, SOURCE)
                        .errorLine());
    }

    @Test
    void replacedCodeIsRestorableUntilTheNextEdit() {
        CodePageState replaced = EDITED.replaceCode("solution", SOURCE);
        assertEquals("first", replaced.startRun().getRestorableCode());
        assertNull(replaced.replaceCode("first", SOURCE).getRestorableCode());
        assertNull(replaced.editCode("second", SOURCE).getRestorableCode());
    }

    @Test
    void functionsThatPassAfterAnEditOfTheProgramAreInTheDownload() {
        CodePageState state = editProgram(program -> program + "\n// my edit");
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            state = passStage(state, stage);
        }
        StudentWork work = state.work().withStage(CodeStage.PROGRAM);
        String download = SOURCE.buildHtmlPage(work, "PROGRAM");

        assertTrue(download.contains("// my edit"));
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            assertTrue(download.contains(StudentAnswers.getCorrectCode(stage)), stage.key());
            assertFalse(download.contains(SOURCE.getSolution(stage)), stage.key());
        }
        assertEquals(List.of(), SOURCE.findFunctionsMissingFromProgram(work));
    }

    @Test
    void functionThatWasEditedInTheProgramIsPreservedAndReported() {
        CodePageState state = editProgram(program -> program.replace("1 - z / reach", "0.5"));
        StudentWork work = passStage(state, CodeStage.LIGHT).work().withStage(CodeStage.PROGRAM);

        assertTrue(SOURCE.getEditorCode(work).contains("Math.min(1, 0.5)"));
        assertEquals(List.of("light"), SOURCE.findFunctionsMissingFromProgram(work));
    }

    private static CodePageState editProgram(UnaryOperator<String> edit) {
        StudentWork work = StudentWork.createInitial().withStage(CodeStage.PROGRAM);
        return CodePageState.INITIAL.withWork(work).editCode(edit.apply(SOURCE.getEditorCode(work)), SOURCE);
    }

    private static CodePageState passStage(CodePageState state, CodeStage stage) {
        String code = StudentAnswers.getCorrectCode(stage);
        return state.withWork(state.work().withStage(stage))
                .editCode(code, SOURCE)
                .finishRun(code, RunResult.ofSuccess(stage), SOURCE);
    }

    @Test
    void editsAndRunsAreAutosavedButHintsAndNavigationAreNot() {
        assertTrue(EDITED.needsAutosave(CodePageState.INITIAL));
        assertTrue(EDITED.startRun().needsAutosave(EDITED));
        assertTrue(
                EDITED.replaceCode(CodeStage.PROJECT.getStarterCode(), SOURCE).needsAutosave(EDITED));
        assertFalse(EDITED.revealHint().needsAutosave(EDITED));
        assertFalse(EDITED.withWork(EDITED.work().withStage(CodeStage.TURN)).needsAutosave(EDITED));
        assertFalse(CodePageState.INITIAL.startRun().needsAutosave(CodePageState.INITIAL));
    }
}
