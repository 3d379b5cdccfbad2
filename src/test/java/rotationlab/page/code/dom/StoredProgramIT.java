package rotationlab.page.code.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.StudentAnswers;

/** Code that was written against walker.js of commit e85bd7a runs, and draws the same pixels as the given program. */
class StoredProgramIT extends CodePageTestBase {
    @Test
    void aWholeLegacyProgramRunsAndDrawsTheSameImage() {
        assertRunsLikeTheGivenProgram("&program=" + encodeForUrl(StudentAnswers.LEGACY_WALKER));
    }

    @Test
    void legacyFunctionsRunAndCanUseEveryGlobal() {
        String globals =
                "[scene, canvas, pen, sky, held, eye, lastTime, tiles, see, clip, fill, paint, move, frame, arrows];";
        StringBuilder parameters = new StringBuilder();
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            int start = StudentAnswers.LEGACY_WALKER.indexOf("function " + stage.key() + "(");
            String body =
                    StudentAnswers.LEGACY_WALKER.substring(start, StudentAnswers.LEGACY_WALKER.indexOf("\n}", start));
            String code = body.replaceFirst("\n", "\n" + globals + "\n") + "\n}";
            parameters.append("&" + stage.key() + "=" + encodeForUrl(code) + "&" + stage.key() + "Passed=1");
        }
        assertRunsLikeTheGivenProgram(parameters.toString());
    }

    private void assertRunsLikeTheGivenProgram(String codeParameters) {
        Object expectedImage = runAndCaptureImage(openPage("code.html#stage=program"));
        Page page = openPage("code.html#stage=program" + codeParameters);
        assertEquals(expectedImage, runAndCaptureImage(page));
        page.press("#view", "ArrowUp");
        assertThat(page.locator("#position")).not().containsText("z −100");
    }

    private static Object runAndCaptureImage(Page page) {
        assertEquals("right", runCode(page.mainFrame()));
        return page.evaluate("document.getElementById('view').toDataURL()");
    }
}
