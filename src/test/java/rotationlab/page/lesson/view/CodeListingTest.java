package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rotationlab.browser.ExecutableLocator;
import rotationlab.display.Axes;
import rotationlab.display.VirtualNode;
import rotationlab.math.RotationCase;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonStates;
import rotationlab.page.lesson.model.ListingLanguage;
import rotationlab.page.lesson.model.NotationOptions;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.TestLocalizers;

/** Executes the generated listings. All cases of one language share a source file, so its runtime starts only once. */
class CodeListingTest {
    @TempDir
    Path temporaryDirectory;

    @Test
    void javaListingsMatchTheReferenceCases() throws Exception {
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < createListingCases().size(); i++) {
            calls.append("Rotate" + i + ".main(args);");
        }
        assertListingOutput(
                ListingLanguage.JAVA,
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "All.java",
                "class All { public static void main(String[] args) {" + calls + "} }\n",
                (listing, i) -> listing.replace("public class Rotate", "class Rotate" + i));
    }

    @Test
    void javaScriptListingsMatchTheReferenceCases() throws Exception {
        assertListingOutput(
                ListingLanguage.JAVASCRIPT,
                ExecutableLocator.findExecutable("node"),
                "all.js",
                "",
                (listing, i) -> "{\n" + listing + "}\n");
    }

    @Test
    void pythonListingsMatchTheReferenceCases() throws Exception {
        assertListingOutput(
                ListingLanguage.PYTHON,
                ExecutableLocator.findExecutable("python3"),
                "all.py",
                "",
                (listing, i) -> listing);
    }

    @Test
    void yabasicListingsMatchTheReferenceCases() throws Exception {
        assertListingOutput(
                ListingLanguage.BASIC,
                ExecutableLocator.findExecutable("yabasic"),
                "all.bas",
                "",
                (listing, i) -> listing);
    }

    @Test
    void stepsUseClassicBasicSyntax() {
        assertEquals(
                "R = SQR((x0 - X)^2 + (z0 - Z)^2)", CodeListing.formatCurrentStep(LessonStates.fromFragment("step=2")));
        assertEquals("IF Z < z0 THEN alf = -alf", CodeListing.formatCurrentStep(LessonStates.fromFragment("step=4")));
        assertEquals(
                "alf = ATAN2(Z - z0, X - x0)",
                CodeListing.formatCurrentStep(LessonStates.fromFragment("step=3&method=atan2")));
    }

    @Test
    void basicListingNamesItsDialectAndHighlightsTheCurrentLine() {
        List<VirtualNode> lines =
                CodeListing.renderProgram(LessonStates.fromFragment("step=4"), TestLocalizers.DECIMALS);
        assertEquals("""
                REM Yabasic: yabasic rotate.bas
                X = -20
                Z = 50
                x0 = 10
                z0 = -20
                degrees = 45

                angle = degrees * PI / 180
                R = SQRT((x0 - X)^2 + (z0 - Z)^2)
                IF R > 0 THEN
                  alf = ACOS((X - x0) / R)
                  IF Z < z0 THEN alf = -alf : END IF
                  alf = alf + angle
                  X = x0 + R * COS(alf)
                  Z = z0 + R * SIN(alf)
                END IF
                PRINT STR$(X, "%.12g"), " ", STR$(Z, "%.12g")
                """, VirtualNode.createElement("pre").addAll(lines).getTextContent());
        assertEquals(
                List.of("  IF Z < z0 THEN alf = -alf : END IF\n"),
                lines.stream()
                        .filter(line -> line.getTagName().equals("mark"))
                        .map(VirtualNode::getTextContent)
                        .toList());
    }

    private record ListingCase(RotationCase rotationCase, SolutionMethod method) {}

    private static List<ListingCase> createListingCases() throws IOException {
        List<ListingCase> listingCases = new ArrayList<>();
        for (RotationCase rotationCase : RotationCase.readAll()) {
            for (SolutionMethod method : SolutionMethod.values()) {
                if (method.canSolve(rotationCase.rotation().angle())) {
                    listingCases.add(new ListingCase(rotationCase, method));
                }
            }
        }
        return listingCases;
    }

    private void assertListingOutput(
            ListingLanguage listingLanguage,
            Path runtime,
            String fileName,
            String header,
            BiFunction<String, Integer, String> listingWrapper)
            throws IOException, InterruptedException {
        List<RotationCase> expected = new ArrayList<>();
        StringBuilder source = new StringBuilder(header);
        for (ListingCase listingCase : createListingCases()) {
            LessonState state = LessonState.INITIAL
                    .with(RotationProblem.of(listingCase.rotationCase.rotation()))
                    .withMethod(listingCase.method)
                    .with(NotationOptions.DEFAULT
                            .with(listingLanguage)
                            .with(expected.size() % 2 == 0 ? Axes.XZ : Axes.XY));
            String listing = VirtualNode.createElement("pre")
                    .addAll(CodeListing.renderProgram(state, TestLocalizers.DECIMALS))
                    .getTextContent();
            source.append(listingWrapper.apply(listing, expected.size()));
            expected.add(listingCase.rotationCase);
        }
        Path program = Files.writeString(temporaryDirectory.resolve(fileName), source);
        ProcessBuilder command = new ProcessBuilder(runtime.toString(), program.toString());
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        List<String> outputLines = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        assertEquals(0, process.waitFor());
        assertEquals(expected.size(), outputLines.size());
        for (int i = 0; i < outputLines.size(); i++) {
            String[] coordinates = outputLines.get(i).split(" ", -1);
            expected.get(i)
                    .assertMatches(new Vec2(Double.parseDouble(coordinates[0]), Double.parseDouble(coordinates[1])), 0);
        }
    }
}
