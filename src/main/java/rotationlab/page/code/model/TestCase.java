package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;

/**
 * One call of a student's function, with the expected result and the result of each known mistake. All test cases of a
 * stage list the same mistakes in the same order.
 *
 * @param call a JavaScript call expression
 * @param expected one number for each of {@link CodeStage#getResultFields}
 */
@SuppressWarnings("ArrayRecordComponent") // Test cases are never compared.
public record TestCase(String call, double[] expected, List<WrongAnswer> wrongAnswers) {
    /** The result that {@code mistake} produces. NaN in {@code numbers} matches any value. */
    record WrongAnswer(CodeMistake mistake, double[] numbers) {}

    static TestCase of(CodeStage stage, List<String> arguments, double... expected) {
        return new TestCase(stage.key() + "(" + String.join(", ", arguments) + ")", expected, new ArrayList<>());
    }

    TestCase addWrongAnswer(CodeMistake mistake, double... numbers) {
        wrongAnswers.add(new WrongAnswer(mistake, numbers));
        return this;
    }
}
