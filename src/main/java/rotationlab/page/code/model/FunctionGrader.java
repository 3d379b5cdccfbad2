package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rotationlab.page.code.model.RunResult.ResultDetail;
import rotationlab.text.DecimalConverter;
import rotationlab.text.Message;

/** Grading of a student's function by its return values only, so that any correct implementation passes. */
public final class FunctionGrader {
    /** The absolute tolerance. It allows for ACOS, which loses half its significant digits near ±1. */
    private static final double TOLERANCE = 1e-5;

    private final CodeStage stage;
    private final List<TestCase> testCases;
    private final JsLiteralFormatter formatter;

    public FunctionGrader(CodeStage stage, DecimalConverter decimals) {
        this.stage = stage;
        testCases = TestCaseFactory.createTestCases(stage, decimals);
        formatter = new JsLiteralFormatter(decimals);
    }

    /**
     * Returns the JavaScript expressions to evaluate: each test case's call, the same calls in reverse order to detect
     * state that outlives a call, and then the checks for side effects, which evaluate to true if there is none.
     */
    public List<String> getCallExpressions() {
        List<String> calls = new ArrayList<>();
        for (int i = 0; i < 2 * testCases.size(); i++) {
            calls.add(testCases.get(Math.min(i, getRepeatIndex(i))).call());
        }
        if (stage != CodeStage.PROGRAM) {
            calls.add(createUnchangedCheck(
                    testCases.get(0).call(), testCases.get(1).call()));
        }
        if (stage == CodeStage.FROM_EYE) {
            // The walker passes copies to every function, except for the camera that all calls of fromEye share.
            calls.add(createUnchangedCheck("{x: 40, y: 50, z: -60, yaw: 1}", "fromEye({x: 1, y: 2, z: 3}, $value)"));
        }
        return calls;
    }

    /** Returns an expression that is true if {@code action} leaves {@code value}, bound to $value, unchanged. */
    private static String createUnchangedCheck(String value, String action) {
        return "($value => JSON.stringify($value) === (" + action + ", JSON.stringify($value)))(" + value + ")";
    }

    /** Returns the index of the other call with the same arguments as call {@code index}. */
    private int getRepeatIndex(int index) {
        return 2 * testCases.size() - 1 - index;
    }

    /** Grades {@code results}, which has one element for each of {@link #getCallExpressions}. */
    public RunResult gradeResults(String code, List<CallResult> results) {
        for (int i = 0; i < testCases.size(); i++) {
            String firstValue = results.get(i).text();
            String secondValue = results.get(getRepeatIndex(i)).text();
            if (!Arrays.equals(
                    results.get(i).toArray(), results.get(getRepeatIndex(i)).toArray())) {
                return RunResult.ofMistake(
                        CodeMistake.SHARED_STATE,
                        List.of(
                                new ResultDetail(
                                        Message.of("code.call"),
                                        testCases.get(i).call()),
                                new ResultDetail(Message.of("code.firstResult"), firstValue),
                                new ResultDetail(Message.of("code.secondResult"), secondValue)));
            }
        }
        int failedIndex = findFirstMismatch(results, TestCase::expected);
        if (failedIndex < 0) {
            return gradeSideEffects(results);
        }
        CodeMistake mistake = refineMistake(diagnoseMistake(results, failedIndex), code);
        String missingField = stage.getResultFields()[
                Math.max(0, results.get(failedIndex).numbers().indexOf(null))];
        Message explanation = mistake != null
                ? Message.of("code.explanation.*", mistake).with("name", missingField)
                : getGeneralAdvice(code, failedIndex);
        return new RunResult(
                mistake == null ? "unknown" : mistake.getVerdict(),
                Message.of("code.incorrect"),
                explanation,
                createDetails(results, failedIndex),
                0);
    }

    private RunResult gradeSideEffects(List<CallResult> results) {
        int firstCheckIndex = 2 * testCases.size();
        for (int i = firstCheckIndex; i < results.size(); i++) {
            if (!results.get(i).text().equals("true")) {
                return RunResult.ofMistake(
                        i == firstCheckIndex ? CodeMistake.SHARED_RESULT : CodeMistake.CHANGED_ARGUMENT, List.of());
            }
        }
        return RunResult.ofSuccess(stage);
    }

    /** Replaces the symptom {@code mistake} by its cause, if the text of {@code code} shows one. */
    private static @Nullable CodeMistake refineMistake(@Nullable CodeMistake mistake, String code) {
        SourceDiagnostics diagnostics = SourceDiagnostics.of(code);
        boolean isNotANumber = mistake == CodeMistake.NOT_A_NUMBER;
        if (diagnostics.code().containsToken("^")) {
            return CodeMistake.CARET;
        }
        if ((isNotANumber || mistake == CodeMistake.MISSING_PART) && diagnostics.hasCyrillicCoordinate()) {
            return CodeMistake.CYRILLIC_NAME;
        }
        if (isNotANumber && diagnostics.hasForInOverPoints()) {
            return CodeMistake.FOR_IN;
        }
        return isNotANumber && diagnostics.hasUninitialisedSum() ? CodeMistake.UNINITIALISED : mistake;
    }

    private Message getGeneralAdvice(String code, int failedIndex) {
        if (code.equals(stage.getStarterCode())) {
            return Message.of("code.unchanged");
        }
        return failedIndex > 0 && stage != CodeStage.DEPTH
                ? Message.of("code.exampleOnly").with("names", stage.getParameterList())
                : Message.of("code.unknownMistake");
    }

    /** Returns the type error, or the known mistake that explains every result, or null if there is none. */
    private @Nullable CodeMistake diagnoseMistake(List<CallResult> results, int failedIndex) {
        CallResult result = results.get(failedIndex);
        if (result.type().equals("undefined")) {
            return CodeMistake.MISSING_RETURN;
        }
        if (result.numbers().contains(null)) {
            boolean expectsObject = !stage.getResultFields()[0].isEmpty();
            return expectsObject && result.text().startsWith("{") ? CodeMistake.MISSING_PART : CodeMistake.WRONG_TYPE;
        }
        for (int k = 0; k < testCases.get(0).wrongAnswers().size(); k++) {
            int mistakeIndex = k;
            if (findFirstMismatch(
                            results,
                            testCase ->
                                    testCase.wrongAnswers().get(mistakeIndex).numbers())
                    < 0) {
                return testCases.get(0).wrongAnswers().get(k).mistake();
            }
        }
        return isFinite(result) ? null : CodeMistake.NOT_A_NUMBER;
    }

    /** Compares one result with its expected value. Depths are compared in pairs, by their order only. */
    private boolean matchesExpected(List<CallResult> results, int index, Function<TestCase, double[]> getExpected) {
        double[] actual = results.get(index).toArray();
        double[] expected = getExpected.apply(testCases.get(index));
        if (stage == CodeStage.DEPTH) {
            return Double.isFinite(actual[0])
                    && (index % 2 == 0
                            || Math.signum(actual[0] - results.get(index - 1).toArray()[0])
                                    == Math.signum(expected[0] - getExpected.apply(testCases.get(index - 1))[0]));
        }
        boolean matches = true;
        for (int field = 0; field < expected.length; field++) {
            double number = actual[field];
            boolean isIntegerPixel = stage == CodeStage.PROJECT && number % 1 == 0;
            matches &= Double.isNaN(expected[field])
                    || Math.abs(number - expected[field]) < (isIntegerPixel ? 1 : TOLERANCE);
        }
        return matches;
    }

    private List<ResultDetail> createDetails(List<CallResult> results, int failedIndex) {
        TestCase testCase = testCases.get(failedIndex);
        CallResult result = results.get(failedIndex);
        ResultDetail actualDetail = new ResultDetail(Message.of("code.actual"), result.text());
        if (stage == CodeStage.DEPTH && isFinite(result)) {
            String nearerDepth = results.get(failedIndex - 1).text();
            return List.of(
                    new ResultDetail(
                            Message.of("code.nearer"),
                            testCases.get(failedIndex - 1).call()),
                    new ResultDetail(actualDetail.label(), nearerDepth),
                    new ResultDetail(Message.of("code.farther"), testCase.call()),
                    actualDetail,
                    new ResultDetail(Message.of("code.expected"), "> " + nearerDepth));
        }
        String expected = formatter.formatResult(stage.getResultFields(), testCase.expected());
        String rounded = isFinite(result) ? formatter.formatResult(stage.getResultFields(), result.toArray()) : "";
        return List.of(
                new ResultDetail(Message.of("code.call"), testCase.call()),
                new ResultDetail(Message.of("code.expected"), expected),
                // Shows the unrounded value if rounding to three decimal places would hide the difference.
                rounded.startsWith("≈") && !rounded.endsWith(expected)
                        ? new ResultDetail(actualDetail.label(), rounded)
                        : actualDetail);
    }

    /** Returns the index of the first result that does not match {@code getExpected}, or -1 if all match. */
    private int findFirstMismatch(List<CallResult> results, Function<TestCase, double[]> getExpected) {
        for (int i = 0; i < testCases.size(); i++) {
            if (!matchesExpected(results, i, getExpected)) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isFinite(CallResult result) {
        boolean allFinite = true;
        for (double number : result.toArray()) {
            allFinite &= Double.isFinite(number);
        }
        return allFinite;
    }
}
