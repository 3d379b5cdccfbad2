package rotationlab.page.world.view;

import java.util.ArrayList;
import java.util.List;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/**
 * Determines why each face was culled. The engine culls entire bounding boxes without visiting their faces, so this
 * class repeats the tests for each face.
 */
public final class VisibilityClassifier {
    /** The maximum number of faces listed in each group. */
    public static final int MAX_LISTED_FACES = 7;

    /** A face index and the view-space depth of the face's centre. */
    public record CulledFace(int face, double depth) {}

    /** The number of faces with one {@link FaceVisibility}, and those of them nearest to the camera. */
    public static final class VisibilityGroup {
        private final FaceVisibility visibility;
        private final List<CulledFace> nearestFaces = new ArrayList<>();
        private final double[] distances = new double[MAX_LISTED_FACES + 1];
        private int faceCount;

        private VisibilityGroup(FaceVisibility visibility) {
            this.visibility = visibility;
        }

        public FaceVisibility getVisibility() {
            return visibility;
        }

        public int getFaceCount() {
            return faceCount;
        }

        public List<CulledFace> getNearestFaces() {
            return nearestFaces;
        }

        private void addFace(int face, double depth, double distance) {
            faceCount++;
            int index = nearestFaces.size();
            for (; index > 0 && distances[index - 1] > distance; index--) {
                distances[index] = distances[index - 1];
            }
            if (index < MAX_LISTED_FACES) {
                distances[index] = distance;
                nearestFaces.add(index, new CulledFace(face, depth));
            }
            if (nearestFaces.size() > MAX_LISTED_FACES) {
                nearestFaces.remove(MAX_LISTED_FACES);
            }
        }
    }

    private final RenderedFrame frame;
    private final ViewParameters view;
    private final Scene scene;
    private final boolean[] drawnFaces;
    private final VertexBuffer vertices = new VertexBuffer();
    private double centreX;
    private double centreDepth;

    public VisibilityClassifier(RenderedFrame frame) {
        this.frame = frame;
        view = frame.getView();
        scene = frame.getTree().getScene();
        drawnFaces = new boolean[scene.getFaceCount()];
        IntList faces = frame.getDrawnFaces();
        for (int i = 0; i < faces.size(); i++) {
            drawnFaces[faces.get(i)] = true;
        }
    }

    /** Returns a group for each culling reason that occurs. The cost is linear in the scene's face count. */
    public List<VisibilityGroup> groupCulledFaces() {
        List<VisibilityGroup> groups = new ArrayList<>();
        for (FaceVisibility visibility : FaceVisibility.values()) {
            groups.add(new VisibilityGroup(visibility));
        }
        for (int face = 0; face < drawnFaces.length; face++) {
            FaceVisibility visibility = classifyFace(face);
            for (int i = 0; i < groups.size(); i++) {
                if (groups.get(i).visibility == visibility) {
                    groups.get(i).addFace(face, centreDepth, centreX * centreX + centreDepth * centreDepth);
                }
            }
        }
        groups.removeIf(group -> group.faceCount == 0 || group.visibility == FaceVisibility.DRAWN);
        return groups;
    }

    public FaceVisibility classifyFace(int face) {
        int vertexCount = scene.getFaceVertexCount(face);
        vertices.setVertexCount(vertexCount);
        for (int vertexIndex = 0; vertexIndex < vertexCount; vertexIndex++) {
            int vertex = scene.getVertexIndex(face, vertexIndex);
            vertices.setVertex(vertexIndex, scene.getX(vertex), scene.getY(vertex), scene.getZ(vertex));
        }
        view.camera().transformToView(vertices);
        centreX = 0;
        centreDepth = 0;
        int tooNearCount = 0;
        int tooFarCount = 0;
        for (int vertexIndex = 0; vertexIndex < vertexCount; vertexIndex++) {
            centreX += vertices.getX(vertexIndex) / vertexCount;
            centreDepth += vertices.getZ(vertexIndex) / vertexCount;
            tooNearCount += vertices.getZ(vertexIndex) < view.nearDistance() ? 1 : 0;
            tooFarCount += vertices.getZ(vertexIndex) > view.fog().getFarDistance() ? 1 : 0;
        }
        if (drawnFaces[face]) {
            return FaceVisibility.DRAWN;
        }
        return tooNearCount == vertexCount
                ? FaceVisibility.BEHIND_NEAR_PLANE
                : tooFarCount == vertexCount ? FaceVisibility.BEYOND_FAR_PLANE : classifyInScreenSpace(face);
    }

    private FaceVisibility classifyInScreenSpace(int face) {
        ConvexMesh mesh = frame.getTree().getMesh();
        FaceVisibility visibility = mesh.getFirstPrimitive(face) == mesh.getFirstPrimitive(face + 1)
                ? FaceVisibility.TOO_THIN
                : FaceVisibility.OUTSIDE_VIEWPORT;
        for (int primitive = mesh.getFirstPrimitive(face); primitive < mesh.getFirstPrimitive(face + 1); primitive++) {
            mesh.loadPolygon(primitive, vertices);
            if (view.transformToScreen(vertices)) {
                double area = computeSignedArea();
                if (vertices.getVertexCount() > 2 && Math.abs(area) < 0.25) {
                    visibility = FaceVisibility.TOO_THIN;
                } else if (vertices.getVertexCount() == 2 || !isOutsideScissor(Math.signum(area))) {
                    return FaceVisibility.OCCLUDED;
                }
            }
        }
        return visibility;
    }

    private double computeSignedArea() {
        double doubledArea = 0;
        for (int vertexIndex = 1; vertexIndex + 1 < vertices.getVertexCount(); vertexIndex++) {
            doubledArea += evaluateEdgeFunction(vertexIndex, vertices.getX(0), vertices.getY(0));
        }
        return doubledArea / 2;
    }

    /**
     * A separating axis test on the polygon's edges. A diagonal polygon can miss the scissor rectangle even though its
     * bounding box overlaps it.
     */
    private boolean isOutsideScissor(double winding) {
        ScissorRectangle scissor = view.projection().getScissor();
        for (int edge = 0; edge < vertices.getVertexCount(); edge++) {
            int outsideCount = 0;
            for (int scissorCorner = 0; scissorCorner < 4; scissorCorner++) {
                double x = scissorCorner < 2 ? scissor.left() : scissor.right();
                double y = scissorCorner % 2 == 0 ? scissor.top() : scissor.bottom();
                outsideCount += winding * evaluateEdgeFunction(edge, x, y) < 0 ? 1 : 0;
            }
            if (outsideCount == 4) {
                return true;
            }
        }
        return false;
    }

    private double evaluateEdgeFunction(int from, double x, double y) {
        int to = (from + 1) % vertices.getVertexCount();
        return (vertices.getX(to) - vertices.getX(from)) * (y - vertices.getY(from))
                - (vertices.getY(to) - vertices.getY(from)) * (x - vertices.getX(from));
    }
}
