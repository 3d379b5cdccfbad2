package rotationlab.page.code.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The sample student answers in answers.txt. */
public final class StudentAnswers {
    /** A function's code, its expected verdict, and the key of the mistake that the feedback must explain. */
    public record Answer(CodeStage stage, String verdict, String mistake, String code) {}

    public static final List<Answer> ALL = Arrays.stream(
                    readFile("src/test/resources/walker/answers.txt").split("\n== ", -1))
            .skip(1)
            .map(StudentAnswers::parseAnswer)
            .toList();

    /** walker.js of commit e85bd7a. Saved work and links hold copies of it, and functions written against it. */
    public static final String LEGACY_WALKER = readFile("src/test/resources/walker/walker-e85bd7a.txt");

    private StudentAnswers() {}

    public static Stream<Answer> streamForStage(CodeStage stage) {
        return ALL.stream().filter(answer -> answer.stage() == stage);
    }

    public static String getCorrectCode(CodeStage stage) {
        return streamForStage(stage).findFirst().orElseThrow().code();
    }

    public static String wrapInFunction(CodeStage stage, String body) {
        return stage.getStarterCode().lines().findFirst().orElseThrow() + "\n" + body.strip() + "\n}";
    }

    public static List<CodeStage> getFunctionStages() {
        return List.of(CodeStage.values()).subList(0, CodeStage.FUNCTION_COUNT);
    }

    static String readFile(String path) {
        try {
            return Files.readString(Path.of(path));
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    private static Answer parseAnswer(String block) {
        String[] lines = block.split("\n", 2);
        String[] headerFields = lines[0].split(" ", -1);
        CodeStage stage = getFunctionStages().stream()
                .filter(candidate -> candidate.key().equals(headerFields[0]))
                .findFirst()
                .orElseThrow();
        return new Answer(
                stage, headerFields[1], headerFields[headerFields.length - 1], wrapInFunction(stage, lines[1]));
    }
}
