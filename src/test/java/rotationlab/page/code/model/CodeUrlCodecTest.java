package rotationlab.page.code.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

class CodeUrlCodecTest {
    @Provide
    Arbitrary<List<StageDraft>> generateDrafts() {
        Arbitrary<String> code =
                Arbitraries.strings().withChars("af &=#%+\n→").ofMaxLength(3).injectNull(0.3);
        return Combinators.combine(code, code)
                .as((editorCode, passedCode) -> new StageDraft(editorCode, passedCode, 0))
                .list()
                .ofSize(CodeStage.values().length);
    }

    @Property(seed = "1", tries = 200)
    void roundTripsThroughUrlAndSaveData(
            @ForAll CodeStage stage, @ForAll("generateDrafts") List<StageDraft> drafts, @ForAll BuiltInScene scene) {
        StudentWork work = new StudentWork(stage, drafts, WalkerScene.of(scene), false);
        UrlParameterWriter parameters = new UrlParameterWriter(DECIMALS);
        CodeUrlCodec.writeUrl(work, parameters);
        StudentWork decoded = CodeUrlCodec.readUrl(toReader(parameters), StudentWork.createInitial());
        assertEquals(
                List.of(stage, drafts, scene.key()),
                List.of(decoded.stage(), decoded.drafts(), decoded.scene().key()));
        assertEquals(work.hasCode(), decoded.needsReview());

        UrlParameterWriter saveData = new UrlParameterWriter(DECIMALS);
        CodeUrlCodec.writeSaveData(decoded, saveData);
        assertEquals(decoded, CodeUrlCodec.readSaveData(toReader(saveData), decoded));
    }

    @Test
    void readsAndWritesVersion1SaveData() {
        String stored = "v=1&project=a&projectPassed=1&turn=b&turnPassed=c&program=d";
        StudentWork work = CodeUrlCodec.readSaveData(TestLocalizers.parseFragment(stored), StudentWork.createInitial());
        assertEquals(new StageDraft("a", "a", 0), work.getDraft(CodeStage.PROJECT));
        assertEquals(new StageDraft("b", "c", 0), work.getDraft(CodeStage.TURN));
        assertEquals(new StageDraft("d", null, 0), work.getDraft(CodeStage.PROGRAM));
        UrlParameterWriter rewritten = new UrlParameterWriter(DECIMALS);
        CodeUrlCodec.writeSaveData(work, rewritten);
        assertEquals(stored, TestLocalizers.toFragment(rewritten));
    }

    @Test
    void codeFromUrlDoesNotAutoRunEvenIfMarkedPassed() {
        StudentWork work = CodeUrlCodec.readUrl(
                TestLocalizers.parseFragment("stage=light&turn=x&turnPassed=1"), StudentWork.createInitial());
        assertFalse(work.canAutoRun());
        assertTrue(work.markReviewed().canAutoRun());
    }

    @Test
    void urlWithoutCodePreservesCurrentDrafts() {
        StudentWork work = CodeUrlCodec.readUrl(
                TestLocalizers.parseFragment("stage=FROMEYE"),
                StudentWork.createInitial().withEditorCode("mine"));
        assertEquals(CodeStage.FROM_EYE, work.stage());
        assertEquals("mine", work.getDraft(CodeStage.PROJECT).editorCode());
    }

    @Test
    void reportsInvalidValuesAndAppliesTheRest() {
        UrlParameterReader parameters =
                TestLocalizers.parseFragment("stage=spin&cut=c&turn=" + "x".repeat(CodeUrlCodec.MAX_CODE_LENGTH + 1));
        StudentWork work = CodeUrlCodec.readUrl(parameters, StudentWork.createInitial());
        assertEquals(2, parameters.getErrors().size());
        assertTrue(parameters.getErrors().get(0).formatWith(ENGLISH).contains("fromEye"));
        assertNull(work.getDraft(CodeStage.TURN).editorCode());
        assertEquals("c", work.getDraft(CodeStage.CUT).editorCode());
    }

    @Test
    void acceptsScenesUpToTheFaceLimit() throws InvalidInputException {
        assertEquals(
                2000,
                WalkerScene.ofCustom(createFieldScene(2000), DECIMALS)
                        .document()
                        .scene()
                        .getFaceCount());
        InvalidInputException exception =
                assertThrows(InvalidInputException.class, () -> WalkerScene.ofCustom(createFieldScene(2005), DECIMALS));
        assertTrue(exception.getReason().formatWith(ENGLISH).contains("2000 faces"));
    }

    private static SceneDocument createFieldScene(int faceCount) {
        return new SceneDocument(BuiltInScene.FIELD.createScene(faceCount, 1), BuiltInScene.FIELD.getDefaults());
    }

    private static UrlParameterReader toReader(UrlParameterWriter parameters) {
        Map<String, String> values =
                parameters.getEntries().stream().collect(Collectors.toMap(pair -> pair.key(), pair -> pair.value()));
        return new UrlParameterReader(values::get, ENGLISH);
    }
}
