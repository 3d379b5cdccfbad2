package rotationlab.scene.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.scene.io.SceneFixtures.loadFixture;
import static rotationlab.scene.io.SceneFixtures.readScene;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.scene.Face;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** The libreoffice-* files were written by LibreOffice Calc 7.4, in Russian, Polish and French locales. */
class LegacyEncodingTest {
    private static final String HEADER = "name,x1,y1,z1,x2,y2,z2,note\n";
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    @ParameterizedTest
    @CsvSource({
        "CYRILLIC, 1, северная стена, Ёлка",
        "CENTRAL, 2, ściana północna, Żagiel",
        "WESTERN, 2, façade côté mer, Tür à 20 €"
    })
    void legacyCsvFailsAsUtf8AndParsesInItsEncoding(
            LegacyEncoding encoding, int lineNumber, String wallName, String sailName) throws InvalidInputException {
        String name = "libreoffice-" + encoding.key() + ".csv";
        assertTrue(captureEncodingError(() -> readScene(loadFixture(name)))
                .startsWith("Line " + lineNumber + " has letters"));

        List<Face> faces = listFaces(readScene(loadFixture(name, encoding)).scene());
        assertEquals(Face.createWall(wallName, 0xff0000, -1500, 200, 100.5, 200, 100), faces.get(0));
        assertEquals(List.of(wallName, sailName), faces.stream().map(Face::name).toList());
    }

    @Test
    void legacyMaterialNamesStayDistinct() throws InvalidInputException {
        assertTrue(captureEncodingError(() -> readScene(loadFixture("cp1251-mtl.obj"), loadFixture("cp1251-mtl.mtl")))
                .startsWith("Line 1 of “cp1251-mtl.mtl”"));
        SceneDocument model = readScene(
                loadFixture("cp1251-mtl.obj", LegacyEncoding.CYRILLIC),
                loadFixture("cp1251-mtl.mtl", LegacyEncoding.CYRILLIC));
        assertEquals(
                List.of(0xff0000, 0x0000ff),
                List.of(model.scene().getFaceColour(0), model.scene().getFaceColour(1)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "a,1?000,2,3,4,5,6",
                "?1,?1,z1,?2,?2,z2\n1,2,3,4,5,6",
                "g ?\n" + TRIANGLE,
                "usemtl ?\n" + TRIANGLE,
                "newmtl a\nmap_Kd ?.png\n" + TRIANGLE
            })
    void reportsDecodingErrorsInUsedText(String text) {
        assertTrue(captureEncodingError(() -> readScene(createWithDecodingErrors(text)))
                .contains("not Unicode"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Title ?\n" + HEADER + "a,1,2,3,4,5,6,?", "# ?\ns ?\n" + TRIANGLE})
    void ignoresDecodingErrorsInUnusedText(String text) throws InvalidInputException {
        assertEquals(1, readScene(createWithDecodingErrors(text)).scene().getFaceCount());
    }

    private static TextFile createWithDecodingErrors(String text) {
        return new TextFile("a.txt", text.replace('?', '\ufffd'), true);
    }

    private static String captureEncodingError(Executable readAction) {
        Message reason = assertThrows(InvalidInputException.class, readAction).getReason();
        assertTrue(TextFile.isEncodingError(reason), reason.getKey());
        return reason.formatWith(ENGLISH);
    }
}
