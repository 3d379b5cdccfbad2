package rotationlab.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.math.Vec3;

class FaceGeometryTest {
    /** Triangles that overlap or extend outside the polygon would sum to more than its area. */
    @Property(tries = 300, seed = "1")
    void triangulationPreservesTheAreaOfAConcaveFace(
            @ForAll long seed, @ForAll @IntRange(min = 4, max = 40) int vertexCount) {
        Random random = new Random(seed);
        double[] xy = new double[2 * vertexCount];
        for (int i = 0; i < vertexCount; i++) {
            double radius = 1 + 9 * random.nextDouble();
            xy[2 * i] = radius * Math.cos(2 * Math.PI * i / vertexCount);
            xy[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / vertexCount);
        }
        assertEquals(computeShoelaceArea(xy), computeTriangulatedArea(createPlanarFace(xy)), 1e-9);
    }

    /** In a spiral strip, half of the vertices are reflex and few are ears. */
    @ParameterizedTest
    @ValueSource(ints = {3, 50, 500})
    void triangulationPreservesTheAreaOfALargeSpiral(int revolutionCount) {
        int halfCount = Scene.MAX_VERTICES_PER_FACE / 2;
        double[] xy = new double[4 * halfCount];
        for (int i = 0; i < 2 * halfCount; i++) {
            double revolutions = revolutionCount * (i < halfCount ? i : 2 * halfCount - 1 - i) / (double) halfCount;
            double radius = revolutions + (i < halfCount ? 1.5 : 1);
            xy[2 * i] = radius * Math.cos(2 * Math.PI * revolutions);
            xy[2 * i + 1] = radius * Math.sin(2 * Math.PI * revolutions);
        }
        assertEquals(1, computeTriangulatedArea(createPlanarFace(xy)) / computeShoelaceArea(xy), 1e-9);
    }

    /** A histogram with integer heights has many collinear vertices. The plane and the winding are random. */
    @Property(tries = 300, seed = "2")
    void triangulationPreservesTheAreaOfAHistogramInAnyPlane(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 uAxis = new Vec3(random.nextInt(7) - 3, random.nextInt(7) - 3, 1);
        Vec3 vAxis = new Vec3(random.nextInt(7) - 3, 1 + random.nextInt(3), 0);
        List<Vec3> vertices = new ArrayList<>(List.of(Vec3.ZERO));
        int barCount = 2 + random.nextInt(40);
        int cellCount = 0;
        for (int bar = 0; bar < barCount; bar++) {
            int height = 1 + random.nextInt(4);
            vertices.add(uAxis.times(bar).plus(vAxis.times(height)));
            vertices.add(uAxis.times(bar + 1).plus(vAxis.times(height)));
            cellCount += height;
        }
        vertices.add(uAxis.times(barCount));
        Collections.rotate(vertices, random.nextInt(vertices.size()));
        assertEquals(
                cellCount * uAxis.cross(vAxis).length(),
                computeTriangulatedArea(Scene.of(List.of(new Face("", 0, vertices)))),
                1e-8);
    }

    @Property(tries = 200, seed = "3")
    void triangulatesSelfIntersectingPolygons(@ForAll long seed) {
        Random random = new Random(seed);
        int vertexCount = 4 + random.nextInt(60);
        Scene selfIntersecting = createPlanarFace(
                random.ints(2L * vertexCount, 0, 6).asDoubleStream().toArray());
        assertEquals(
                3 * (vertexCount - 2),
                new FaceGeometry(selfIntersecting, 0).triangulate().size());
    }

    @Test
    void triangulationPreservesABridgedHole() {
        assertEquals(
                100 - 16,
                computeTriangulatedArea(
                        createPlanarFace(0, 0, 10, 0, 10, 10, 0, 10, 0, 0, 3, 3, 3, 7, 7, 7, 7, 3, 3, 3)));
    }

    @Test
    void triangulatesDuplicateAndCollinearVertices() {
        assertEquals(
                75,
                computeTriangulatedArea(createPlanarFace(0, 0, 5, 0, 10, 0, 10, 5, 5, 5, 5, 5, 5, 10, 0, 10, 0, 5)));
    }

    @Test
    void detectsPlanarConvexFaces() {
        assertTrue(new FaceGeometry(createPlanarFace(0, 0, 4, 0, 4, 3, 0, 3), 0).isPlanarAndConvex());
        assertFalse(new FaceGeometry(createPlanarFace(0, 0, 4, 0, 1, 1, 0, 4), 0).isPlanarAndConvex());
        assertFalse(new FaceGeometry(createPlanarFace(0, 10, 6, -8, -10, 3, 10, 3, -6, -8), 0).isPlanarAndConvex());
        Face nonPlanar = Face.of("", 0, Vec3.ZERO, new Vec3(4, 0, 0), new Vec3(4, 3, 1), new Vec3(0, 3, 0));
        assertFalse(new FaceGeometry(Scene.of(List.of(nonPlanar)), 0).isPlanarAndConvex());
    }

    private static double computeShoelaceArea(double[] xy) {
        double area = 0;
        for (int i = 0; i < xy.length; i += 2) {
            area += (xy[i] * xy[(i + 3) % xy.length] - xy[(i + 2) % xy.length] * xy[i + 1]) / 2;
        }
        return area;
    }

    private static Scene createPlanarFace(double... xy) {
        List<Vec3> vertices = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            vertices.add(new Vec3(xy[i], xy[i + 1], 7));
        }
        return Scene.of(List.of(new Face("", 0, vertices)));
    }

    private static double computeTriangulatedArea(Scene scene) {
        IntList triangles = new FaceGeometry(scene, 0).triangulate();
        double area = 0;
        for (int i = 0; i < triangles.size(); i += 3) {
            Vec3 first = scene.getFaceVertex(0, triangles.get(i));
            Vec3 edge = scene.getFaceVertex(0, triangles.get(i + 1)).minus(first);
            area += edge.cross(scene.getFaceVertex(0, triangles.get(i + 2)).minus(first))
                            .length()
                    / 2;
        }
        return area;
    }
}
