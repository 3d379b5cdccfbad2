package rotationlab.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rotationlab.math.Vec3;

class BuiltInSceneTest {
    @Test
    void scenesHaveTheExpectedFaceCounts() {
        assertEquals(7, BuiltInScene.SEVEN.createScene(0, 0).getFaceCount());
        assertEquals(6, BuiltInScene.BOX.createScene(0, 0).getFaceCount());
        assertEquals(100_000, BuiltInScene.FIELD.createScene(100_000, 1).getFaceCount());
    }

    /** A grid of n × n cells has 2n(n + 1) walls, and a spanning tree of its cells removes n² − 1 of them. */
    @Test
    void mazeHasTheWallCountOfASpanningTree() {
        for (int n : new int[] {1, 2, 3, 9, 315}) {
            assertEquals(
                    2 * n * (n + 1) - (n * n - 1),
                    BuiltInScene.MAZE.createScene((n + 1) * (n + 1), 5).getFaceCount());
        }
    }

    @Test
    void generatedScenesAreDeterminedByTheSeed() {
        for (BuiltInScene builtInScene : List.of(BuiltInScene.MAZE, BuiltInScene.FIELD)) {
            assertEquals(listFaces(builtInScene.createScene(400, 3)), listFaces(builtInScene.createScene(400, 3)));
            assertNotEquals(listFaces(builtInScene.createScene(400, 3)), listFaces(builtInScene.createScene(400, 4)));
        }
    }

    /** Stored URLs identify these scenes by seed, so the geometry for a seed must never change. */
    @Test
    void generatedScenesMatchPinnedHashes() {
        assertEquals(-1657620224, hashVertices(BuiltInScene.MAZE.createScene(1000, 1)));
        assertEquals(1626525056, hashVertices(BuiltInScene.FIELD.createScene(1000, 1)));
    }

    private static int hashVertices(Scene scene) {
        int hash = 0;
        for (Face face : listFaces(scene)) {
            for (Vec3 vertex : face.vertices()) {
                hash = 31 * hash + (int) (vertex.x() + 7 * vertex.y() + 101 * vertex.z());
            }
        }
        return hash;
    }

    private static List<Face> listFaces(Scene scene) {
        return IntStream.range(0, scene.getFaceCount()).mapToObj(scene::getFace).toList();
    }
}
