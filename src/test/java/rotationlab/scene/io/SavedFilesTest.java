package rotationlab.scene.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.scene.io.SceneFixtures.createReader;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.scene.io.SceneFixtures.loadFixture;
import static rotationlab.text.TestLocalizers.DECIMALS;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.InvalidInputException;

/**
 * Backward compatibility with scenes saved by commit 6f66f16 as CSV, OBJ and URL. Add fixtures, but never change one.
 */
class SavedFilesTest {
    /** The URL has explicit defaults, whereas most of the files omit them and rely on the fitted ones. */
    @ParameterizedTest
    @ValueSource(strings = {"seven", "model", "plan", "damaged"})
    void csvObjAndUrlDecodeToTheSameDocument(String name) throws InvalidInputException {
        String encodedScene = loadFixture("saved/" + name + ".link").text();
        SceneDocument expected = SceneUrlCodec.decodeScene(encodedScene, DECIMALS);
        assertEquals(encodedScene, SceneUrlCodec.encodeScene(expected, DECIMALS));
        for (String extension : List.of(".csv", ".obj")) {
            SceneReader reader = createReader(loadFixture("saved/" + name + extension));
            SceneDocument actual = reader.readToEnd();
            assertEquals(listFaces(expected.scene()), listFaces(actual.scene()));
            assertEquals(expected.defaults(), actual.defaults());
            assertEquals(List.of(), reader.getWarnings());
        }
    }
}
