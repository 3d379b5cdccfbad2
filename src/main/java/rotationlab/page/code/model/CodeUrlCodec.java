package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.DecimalConverter;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Reads and writes the student's work as URL parameters. A stage's code is under its key, such as {@code turn}. */
public final class CodeUrlCodec {
    /** The maximum length of one stage's code, in characters. It is over ten times the whole walker. */
    public static final int MAX_CODE_LENGTH = 100_000;

    /** The value of a {@code ...Passed} parameter whose code equals the editor's, so that a URL holds it only once. */
    private static final String SAME_AS_EDITOR = "1";

    private CodeUrlCodec() {}

    /** Whether the URL has code for any stage. A URL without code only selects a stage and a scene. */
    public static boolean containsCode(UrlParameterReader parameters) {
        boolean hasCode = false;
        for (CodeStage stage : CodeStage.values()) {
            hasCode |= parameters.hasKey(stage.key()) || parameters.hasKey(getPassedKey(stage));
        }
        return hasCode;
    }

    public static StudentWork readUrl(UrlParameterReader parameters, StudentWork currentWork) {
        CodeStage stage = readStage(parameters);
        if (!containsCode(parameters)) {
            return currentWork.withStage(stage).withScene(readScene(parameters, currentWork.scene()));
        }
        return new StudentWork(stage, readDrafts(parameters), readScene(parameters, WalkerScene.ROOM), true);
    }

    public static void writeUrl(StudentWork work, UrlParameterWriter parameters) {
        parameters.put("stage", work.stage().key(), CodeStage.PROJECT.key());
        writeDrafts(work, parameters);
        parameters.put("scene", work.scene().key(), WalkerScene.ROOM.key());
    }

    /** Writes the autosave format: URL parameters for the code only, without the stage and the scene. */
    public static void writeSaveData(StudentWork work, UrlParameterWriter parameters) {
        parameters.put("v", 1);
        parameters.putFlag("unread", work.needsReview());
        writeDrafts(work, parameters);
    }

    public static StudentWork readSaveData(UrlParameterReader parameters, StudentWork currentWork) {
        return new StudentWork(
                currentWork.stage(), readDrafts(parameters), currentWork.scene(), parameters.readFlag("unread"));
    }

    private static WalkerScene readScene(UrlParameterReader parameters, WalkerScene fallback) {
        String key = parameters.readValue("scene", fallback.key(), text -> text);
        if (key.equals(fallback.key())) {
            return fallback;
        }
        if (key.equals(SceneUrlCodec.TOO_LARGE)) {
            parameters.reportError("scene", Message.of("code.sceneNotInLink"));
            return fallback;
        }
        DecimalConverter decimals = parameters.getLocalizer().getDecimalConverter();
        return SceneUrlCodec.isEncodedScene(key)
                ? parameters.readValue(
                        "scene",
                        fallback,
                        text -> WalkerScene.ofCustom(SceneUrlCodec.decodeScene(text, decimals), decimals))
                : WalkerScene.of(
                        parameters.readChoice("scene", BuiltInScene.SEVEN, BuiltInScene.values(), BuiltInScene::key));
    }

    public static Message createTooLongMessage() {
        return Message.of("code.tooLong").with("max", MAX_CODE_LENGTH);
    }

    /** Reads the parameter {@code stage}, ignoring case. */
    private static CodeStage readStage(UrlParameterReader parameters) {
        return parameters.hasValue("stage", "fromeye")
                ? CodeStage.FROM_EYE
                : parameters.readChoice("stage", CodeStage.PROJECT, CodeStage.values(), CodeStage::key);
    }

    private static List<StageDraft> readDrafts(UrlParameterReader parameters) {
        List<StageDraft> drafts = new ArrayList<>();
        for (CodeStage stage : CodeStage.values()) {
            String editorCode = readCode(parameters, stage.key());
            String passedCode = readCode(parameters, getPassedKey(stage));
            drafts.add(new StageDraft(editorCode, SAME_AS_EDITOR.equals(passedCode) ? editorCode : passedCode, 0));
        }
        return drafts;
    }

    private static void writeDrafts(StudentWork work, UrlParameterWriter parameters) {
        for (CodeStage stage : CodeStage.values()) {
            String editorCode = work.getDraft(stage).editorCode();
            String passedCode = work.getDraft(stage).passedCode();
            if (editorCode != null) {
                parameters.put(stage.key(), editorCode);
            }
            if (passedCode != null) {
                parameters.put(getPassedKey(stage), passedCode.equals(editorCode) ? SAME_AS_EDITOR : passedCode);
            }
        }
    }

    private static @Nullable String readCode(UrlParameterReader parameters, String key) {
        String code = parameters.readValue(key, "", text -> text);
        if (code.length() > MAX_CODE_LENGTH) {
            parameters.reportError(key, createTooLongMessage());
            return null;
        }
        return parameters.hasKey(key) ? code.replace("\r\n", "\n").replace('\r', '\n') : null;
    }

    private static String getPassedKey(CodeStage stage) {
        return stage.key() + "Passed";
    }
}
