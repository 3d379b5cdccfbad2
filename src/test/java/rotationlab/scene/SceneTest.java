package rotationlab.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.scene.io.SceneFixtures.listFaces;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SceneTest {
    /** The sizes span several vertex blocks and name chunks, with random initial capacities. */
    @Property(tries = 100, seed = "1")
    void buildPreservesFacesAndRemovesUnusedVertices(@ForAll long seed) {
        Random random = new Random(seed);
        Scene.Builder builder = new Scene.Builder(random.nextInt(4000), random.nextInt(4000), random.nextInt(500));
        List<Face> faces = new ArrayList<>();
        for (int count = random.nextInt(800); count > 0; count--) {
            if (random.nextBoolean()) {
                builder.addVertex(1e6, 1e6, 1e6);
            }
            String name = "я".repeat(random.nextInt(3)) + (random.nextBoolean() ? "" : count);
            faces.add(Face.createWall(name, count, count, 1, random.nextInt(9), 2, 3));
            builder.addFace(faces.get(faces.size() - 1));
        }
        Scene scene = builder.build();
        assertEquals(faces, listFaces(scene));
        assertEquals(4 * faces.size(), scene.getVertexCount());
        assertEquals(faces.isEmpty() ? 0 : 3, scene.getBounds().max().y());
    }
}
