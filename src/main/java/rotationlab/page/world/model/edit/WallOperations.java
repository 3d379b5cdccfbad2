package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.history.Edit;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.Localizer;

/** Builds the edits that add walls or cut openings in them, and names the new walls. */
final class WallOperations {
    private static final int MAX_NUMBER_DIGITS = 9;

    private final SceneDocument document;
    private final double epsilon;
    private final String namePrefix;
    private final Edit.SpliceBuilder splicer = new Edit.SpliceBuilder();
    private int lastNumber;

    WallOperations(SceneDocument document, Localizer localizer) {
        this.document = document;
        epsilon = getEpsilon(document.defaults());
        namePrefix = localizer.getText("edit.wallName") + " ";
        lastNumber = document.scene().getFaceCount();
        for (int face = 0; face < document.scene().getFaceCount(); face++) {
            lastNumber = Math.max(lastNumber, parseWallNumber(document.scene().getFaceName(face)));
        }
    }

    /** Returns the tolerance for comparing positions: a length too small to be visible in the scene. */
    static double getEpsilon(SceneDefaults sceneDefaults) {
        return Numerics.roundUpToNiceNumber(sceneDefaults.nearDistance() / 100);
    }

    /**
     * Adds walls. Where a new wall overlaps an existing one, the new one is kept only if it is taller.
     *
     * @param preservesDoorways whether the new walls leave existing doorways open
     */
    static Edit addWalls(List<Wall> walls, boolean preservesDoorways, SceneDocument document, Localizer localizer) {
        WallOperations operations = new WallOperations(document, localizer);
        List<Wall> newWalls = walls;
        for (int i = 0; preservesDoorways && i < walls.size(); i++) {
            for (Wall doorway : new WallLine(walls.get(i), document).findDoorways()) {
                newWalls = operations.subtractGap(newWalls, doorway);
            }
        }
        for (int face : operations.findCandidateFaces(walls)) {
            Wall existing = Wall.of(document.scene().getFace(face));
            if (existing != null
                    && FaceOperations.getHeight(existing.face())
                            >= FaceOperations.getHeight(walls.get(0).face())) {
                newWalls = operations.subtractGap(newWalls, existing);
            } else if (existing != null) {
                operations.splitWall(face, existing, walls);
            }
        }
        List<Face> faces = new ArrayList<>();
        for (Wall wall : newWalls) {
            faces.add(operations.assignName(wall));
        }
        return operations
                .splicer
                .insertFaces(document.scene().getFaceCount(), faces)
                .build(document.defaults());
    }

    /** Cuts {@code gap} out of every wall that overlaps it, so that a coincident wall cannot block the opening. */
    static Edit createOpening(Wall gap, SceneDocument document, Localizer localizer) {
        WallOperations operations = new WallOperations(document, localizer);
        for (int face : operations.findCandidateFaces(List.of(gap))) {
            Wall existing = Wall.of(document.scene().getFace(face));
            if (existing != null) {
                operations.splitWall(face, existing, List.of(gap));
            }
        }
        return operations.splicer.build(document.defaults());
    }

    /** Replaces a wall by the segments outside {@code gaps}. The first segment keeps the wall's name. */
    private void splitWall(int face, Wall existing, List<Wall> gaps) {
        List<Wall> segments = List.of(existing);
        for (Wall gap : gaps) {
            segments = subtractGap(segments, gap);
        }
        if (!segments.equals(List.of(existing))) {
            List<Face> faces = new ArrayList<>();
            for (Wall segment : segments) {
                faces.add(faces.isEmpty() ? segment.face() : assignName(segment));
            }
            splicer.replaceFace(face, faces);
        }
    }

    private List<Wall> subtractGap(List<Wall> walls, Wall gap) {
        List<Wall> segments = new ArrayList<>();
        for (Wall wall : walls) {
            segments.addAll(wall.subtractGap(gap, epsilon));
        }
        return segments;
    }

    /**
     * Broad phase: returns the quadrilaterals whose bounding boxes touch a wall, so that few faces need the exact test.
     */
    private List<Integer> findCandidateFaces(List<Wall> walls) {
        Scene scene = document.scene();
        List<Integer> faces = new ArrayList<>();
        for (int face = 0; face < scene.getFaceCount(); face++) {
            if (scene.getFaceVertexCount(face) == 4 && hasBoundsOverlap(face, walls)) {
                faces.add(face);
            }
        }
        return faces;
    }

    /** Whether the face's bounding box in x and z intersects that of any of the walls. */
    private boolean hasBoundsOverlap(int face, List<Wall> walls) {
        Scene scene = document.scene();
        int firstVertex = scene.getVertexIndex(face, 0);
        int oppositeVertex = scene.getVertexIndex(face, 2);
        for (int i = 0; i < walls.size(); i++) {
            Vec2 from = walls.get(i).from();
            Vec2 to = walls.get(i).to();
            if (hasIntervalOverlap(scene.getX(firstVertex), scene.getX(oppositeVertex), from.x(), to.x())
                    && hasIntervalOverlap(scene.getZ(firstVertex), scene.getZ(oppositeVertex), from.z(), to.z())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasIntervalOverlap(double a, double b, double c, double d) {
        return Math.min(a, b) <= Math.max(c, d) + epsilon && Math.min(c, d) <= Math.max(a, b) + epsilon;
    }

    Face assignName(Wall wall) {
        return new Face(
                namePrefix + ++lastNumber, wall.face().colour(), wall.face().vertices());
    }

    /** Returns 7 for "wall 7", and 0 for a name of any other form. */
    private int parseWallNumber(String name) {
        if (!name.startsWith(namePrefix) || name.length() > namePrefix.length() + MAX_NUMBER_DIGITS) {
            return 0;
        }
        int number = 0;
        for (int i = namePrefix.length(); i < name.length(); i++) {
            int digit = name.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return 0;
            }
            number = 10 * number + digit;
        }
        return number;
    }
}
