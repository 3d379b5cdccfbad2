package rotationlab.page.code.model;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.page.code.model.StudentAnswers.Answer;
import rotationlab.page.code.view.StageFigure;
import rotationlab.page.code.view.StageText;
import rotationlab.text.TestLocalizers;

class CodeStageTest {
    /** Checks the coverage of the sample answers, which the browser tests run. */
    @Test
    void everyStageHasThreeCorrectSamplesAndOneForEachMistake() {
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            assertTrue(
                    StudentAnswers.streamForStage(stage)
                                    .filter(answer -> answer.verdict().equals("right"))
                                    .count()
                            >= 3,
                    stage.key());
            Set<String> coveredMistakes =
                    StudentAnswers.streamForStage(stage).map(Answer::mistake).collect(toSet());
            for (TestCase.WrongAnswer wrongAnswer :
                    TestCaseFactory.createTestCases(stage, DECIMALS).get(0).wrongAnswers()) {
                assertTrue(coveredMistakes.contains(wrongAnswer.mistake().key()), stage + " " + wrongAnswer.mistake());
            }
        }
        Set<String> coveredMistakes =
                StudentAnswers.ALL.stream().map(Answer::mistake).collect(toSet());
        for (CodeMistake mistake : CodeMistake.values()) {
            assertTrue(coveredMistakes.contains(mistake.key()), mistake.key());
        }
    }

    @Test
    void phoneSizedFigureKeepsEveryLabel() {
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            assertEquals(
                    collectLabels(StageFigure.of(stage, 370, 370, ENGLISH)),
                    collectLabels(StageFigure.of(stage, 144, 112, ENGLISH)),
                    stage.key());
        }
    }

    @Test
    void backticksInMessagesAreBalanced() {
        TestLocalizers.MESSAGES_BY_LANGUAGE.forEach((code, messages) -> messages.forEach((key, text) ->
                assertEquals(0, text.chars().filter(c -> c == '`').count() % 2, code + " " + key)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Uncaught ReferenceError: cos is not defined | Did you mean `Math.cos`?",
                "ReferenceError: SQR is not defined | Did you mean `Math.sqrt`?",
                "ReferenceError: Can't find variable: X | Did you mean `p.x`?",
                "ReferenceError: Can't find variable: turn | There is no function called `turn`",
                "ReferenceError: angel is not defined | Nothing is called `angel`. Check",
                "Uncaught RangeError: Maximum call stack size exceeded | keeps calling itself",
                "InternalError: too much recursion | keeps calling itself",
                "SyntaxError: redeclaration of const sky | declared twice",
                "Uncaught SyntaxError: Invalid or unexpected token | does not know the symbol −",
                "TypeError: Math.Cos is not a function | Did you mean `Math.cos`?",
                "TypeError: Math.arccos is not a function. (In 'Math.arccos(1)') | Did you mean `Math.acos`?",
                "ReferenceError: Angle is not defined | Did you mean `angle`?",
                "ReferenceError: print is not defined | Did you mean `console.log`?",
                "Uncaught TypeError: 2 is not a function | missing `*`",
                "Uncaught TypeError: Assignment to constant variable. | with `let`",
                "TypeError: invalid assignment to const 'sum' | with `let`",
                "TypeError: Cannot read properties of undefined (reading 'z') | end of an array",
                "Uncaught Error: `mine` | stopped with an error",
            })
    void explainsTheErrorMessagesOfEachBrowser(String error, String expectedText) {
        RunResult result = new ScriptError(error, 2).toRunResult(CodeStage.TURN, "function turn(p, angle) {\n1 − 2\n}");
        assertTrue(
                result.explanation().formatWith(ENGLISH).contains(expectedText),
                result.explanation().formatWith(ENGLISH));
        assertEquals("Error in line 2.", result.heading().formatWith(ENGLISH));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "SyntaxError: Unexpected token '}' | function depth(c) { return 1; } } | more closing braces",
                "SyntaxError: Unexpected end of input | function depth(c) { return 1; // − “ } | missing bracket",
                "SyntaxError: Invalid or unexpected token | console.log(“a”); | curly quotation mark “",
                "SyntaxError: Unexpected identifier | def depth(corners): | looks like Python",
                "SyntaxError: Unexpected identifier | for p in corners: | looks like Python",
                "SyntaxError: Unexpected identifier | double sum = 0; | looks like Java,",
                "ReferenceError: sum is not defined | sum += p.z; | `sum` is not declared",
                "ReferenceError: р is not defined | for (const p of corners) sum += р.z; | Cyrillic letter",
                "ReferenceError: Cannot access 'z' before initialization | const z = z + 1; | Declare it first",
                "TypeError: depth is not a function | depth = sum / 3; | overwrites the function `depth`",
                "TypeError: depth is not a function | if (depth == 1) face.depth = depth(2); | missing `*`",
            })
    void explainsAnErrorByItsCauseInTheCode(String error, String code, String expectedText) {
        String explanation = new ScriptError(error, 1)
                .toRunResult(CodeStage.DEPTH, code)
                .explanation()
                .formatWith(ENGLISH);
        assertTrue(explanation.contains(expectedText), explanation);
    }

    @Test
    void rendersAnUnmatchedBacktickAsText() {
        RunResult result = new ScriptError("Uncaught `x is not defined", 0).toRunResult(CodeStage.TURN, "");
        assertTrue(new StageText(ENGLISH)
                .renderFeedback(result)
                .get(0)
                .getTextContent()
                .startsWith("Error."));
    }

    private static Set<String> collectLabels(DisplayList displayList) {
        return displayList.labels().stream()
                .filter(label -> label.colourRole() != ColourRole.MUTED)
                .map(DisplayList.Label::text)
                .collect(toSet());
    }
}
