package rotationlab.scene.io.url;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.captureErrorMessage;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.text.TestLocalizers.DECIMALS;

import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.InvalidInputException;

/** The literals pin the format of stored URLs. Add literals, but never change one. */
class SceneUrlCodecTest {
    private static final String ENCODED_ROOM = "v1_10_50_-100_-22.5_20_1_800_0_w_0_0_0_80_40_c3aa585_nnorth wall"
            + "_w_-100_200_100_200_100_nстена*u2*s_f_0_0_0_1.5_0_0_0_2_-0.25_cff0000_n_f_1_2_3_4_5_6_end";

    @Test
    void versionOneFormatIsStable() throws InvalidInputException {
        SceneDocument room = SceneUrlCodec.decodeScene(ENCODED_ROOM, DECIMALS);
        assertEquals(new SceneDefaults(CameraPose.of(10, 50, -100, -22.5), 20, 1, 800, 0), room.defaults());
        assertEquals(
                List.of(
                        Face.of("", 0x8fb8e0, Vec3.ZERO, new Vec3(0, 0, 80), new Vec3(0, 40, 80), new Vec3(0, 40, 0)),
                        Face.of(
                                "north wall",
                                0x3aa585,
                                new Vec3(-100, 0, 200),
                                new Vec3(100, 0, 200),
                                new Vec3(100, 100, 200),
                                new Vec3(-100, 100, 200)),
                        Face.of("стена_2*", 0x3aa585, Vec3.ZERO, new Vec3(1.5, 0, 0), new Vec3(0, 2, -0.25)),
                        Face.of("", 0xff0000, new Vec3(1, 2, 3), new Vec3(4, 5, 6))),
                listFaces(room.scene()));
        assertEquals(ENCODED_ROOM, SceneUrlCodec.encodeScene(room, DECIMALS));
        assertEquals(
                listFaces(room.scene()),
                listFaces(
                        SceneUrlCodec.decodeScene(ENCODED_ROOM + ").", DECIMALS).scene()));
    }

    @Test
    void versionOneMayBeEmptyAndMayHaveExponents() throws InvalidInputException {
        SceneDocument empty = SceneUrlCodec.decodeScene("v1_0_50_0_0_2e-7_1e-8_800_0_end", DECIMALS);
        assertEquals(0, empty.scene().getFaceCount());
        assertEquals(new SceneDefaults(CameraPose.of(0, 50, 0, 0), 2e-7, 1e-8, 800, 0), empty.defaults());
    }

    @Test
    void versionTwoAddsAPitchAndAnOrbit() throws InvalidInputException {
        String encodedScene = "v2_10_50_-100_30_20_1_800_0_-20_350.5_w_0_0_0_80_40_end";
        SceneDocument model = SceneUrlCodec.decodeScene(encodedScene, DECIMALS);
        assertEquals(
                new SceneDefaults(CameraPose.of(10, 50, -100, 30).withPitch(new Angle(-20)), 20, 1, 800, 0, 350.5),
                model.defaults());
        assertEquals(List.of(Face.createWall("", 0x8fb8e0, 0, 0, 0, 80, 40)), listFaces(model.scene()));
        assertEquals(encodedScene, SceneUrlCodec.encodeScene(model, DECIMALS));
        assertTrue(captureErrorMessage(() -> SceneUrlCodec.decodeScene(encodedScene.replace("-20", "-91"), DECIMALS))
                .contains("pitch"));
    }

    @Test
    void rejectsEveryTruncatedValue() {
        for (int length = 2; length < ENCODED_ROOM.length(); length++) {
            String truncated = ENCODED_ROOM.substring(0, length);
            assertTrue(
                    captureErrorMessage(() -> SceneUrlCodec.decodeScene(truncated, DECIMALS))
                            .contains("Copy the whole link"),
                    truncated);
        }
    }

    @Test
    void distinguishesFutureVersionsFromBuiltInKeys() {
        assertTrue(SceneUrlCodec.isEncodedScene("v3_anything"));
        assertTrue(captureErrorMessage(() -> SceneUrlCodec.decodeScene("v3_anything", DECIMALS))
                .contains("needs a newer"));
        for (BuiltInScene builtIn : BuiltInScene.values()) {
            assertFalse(SceneUrlCodec.isEncodedScene(builtIn.key()));
        }
    }

    @Test
    void encodesOneThousandWallsButNotTenThousand() {
        assertNotEquals(
                "v1_file",
                SceneUrlCodec.encodeScene(
                        new SceneDocument(BuiltInScene.MAZE.createScene(1000, 1), BuiltInScene.MAZE.getDefaults()),
                        DECIMALS));
        assertEquals(
                "v1_file",
                SceneUrlCodec.encodeScene(
                        new SceneDocument(BuiltInScene.MAZE.createScene(10_000, 1), BuiltInScene.MAZE.getDefaults()),
                        DECIMALS));
    }

    @Test
    void tooLargePlaceholderRequestsTheFile() {
        assertTrue(captureErrorMessage(() -> SceneUrlCodec.decodeScene("v1_file", DECIMALS))
                .contains("Open its file"));
    }

    @Test
    void lengthLimitAppliesAfterPercentEncoding() {
        Scene scene = Scene.of(List.of(Face.createWall("я".repeat(5000), 0, 0, 0, 1, 1, 1)));
        assertEquals(
                "v1_file",
                SceneUrlCodec.encodeScene(new SceneDocument(scene, SceneDefaults.fitLevelView(scene)), DECIMALS));
    }
}
