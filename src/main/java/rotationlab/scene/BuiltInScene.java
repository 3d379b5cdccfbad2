package rotationlab.scene;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.text.Keyed;

/** The predefined scenes. Stored URLs refer to them by key, so the geometry for a key must never change. */
public enum BuiltInScene implements Keyed {
    SEVEN("seven"),
    BOX("box"),
    /** A wall on a floor whose centre is nearer than the wall's, so depth sorting draws the floor over the wall. */
    FLOOR("floor"),
    /** Three faces that overlap cyclically, so the painter's algorithm has no correct order for them. */
    CYCLE("cycle"),
    MAZE("maze"),
    FIELD("field");

    public static final int MAX_FACES = 100_000;

    static final int ORANGE = 0xf0a04b;
    static final int BLUE = 0x58a6f0;
    static final int GREEN = 0x3fc59a;
    static final int PINK = 0xe060b0;
    static final int YELLOW = 0xf2d868;

    private final String key;

    BuiltInScene(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    /** Whether the scene is procedurally generated from a face count and a seed. */
    public boolean isGenerated() {
        return this == MAZE || this == FIELD;
    }

    public SceneDefaults getDefaults() {
        CameraPose startPose = switch (this) {
            case SEVEN -> CameraPose.of(0, 50, -100, 0);
            case BOX -> CameraPose.of(0, 70, -220, 0);
            case FLOOR -> CameraPose.of(0, 70, -100, 0);
            case CYCLE -> CameraPose.of(0, 85, -200, 0);
            case MAZE, FIELD -> CameraPose.of(50, 50, 50, 0);
        };
        return new SceneDefaults(startPose, 20, 1, this == SEVEN ? 800 : this == FIELD ? 3000 : 1200, 0);
    }

    /**
     * Creates the scene. Both parameters are ignored unless {@link #isGenerated}.
     *
     * @param maxFaceCount the upper bound on the number of faces
     * @param seed the seed of the random number generator
     */
    public Scene createScene(int maxFaceCount, int seed) {
        return switch (this) {
            case SEVEN -> Scene.of(createSevenFaces());
            case BOX -> Scene.of(createBox());
            case FLOOR -> Scene.of(createWallOnFloor());
            case CYCLE -> Scene.of(createCyclicOverlap());
            case MAZE -> SceneGenerator.generateMaze(maxFaceCount, seed);
            case FIELD -> SceneGenerator.generateField(maxFaceCount, seed);
        };
    }

    /** The back wall is last, so that drawing in list order is visibly wrong from the start pose. */
    private static List<Face> createSevenFaces() {
        return List.of(
                Face.createWall("pillar left", GREEN, -45, 70, -85, 115, 120),
                Face.createWall("pillar right", GREEN, -45, 70, -15, 120, 120),
                Face.createWall("pillar back", GREEN, -85, 115, -15, 120, 120),
                Face.of("sail", YELLOW, new Vec3(25, 0, 180), new Vec3(100, 0, 135), new Vec3(85, 105, 185)),
                Face.createWall("left wall", ORANGE, -160, -160, -160, 260, 130),
                Face.createWall("right wall", BLUE, 160, -160, 160, 260, 130),
                Face.createWall("back wall", PINK, -160, 260, 160, 260, 130));
    }

    private static List<Face> createBox() {
        return List.of(
                Face.createWall("front", YELLOW, -50, -50, 50, -50, 100),
                Face.createWall("back", YELLOW, -50, 50, 50, 50, 100),
                Face.createWall("left", YELLOW, -50, -50, -50, 50, 100),
                Face.createWall("right", YELLOW, 50, -50, 50, 50, 100),
                createHorizontalRectangle("bottom", YELLOW, 50, -50, 50, 0),
                createHorizontalRectangle("top", YELLOW, 50, -50, 50, 100));
    }

    private static List<Face> createWallOnFloor() {
        return List.of(
                createHorizontalRectangle("floor", BLUE, 190, -40, 230, 0),
                Face.createWall("wall", ORANGE, -70, 105, 70, 105, 110),
                Face.createWall("back wall", PINK, -190, 230, 190, 230, 130));
    }

    /**
     * Three copies of a rectangle, 120° apart about the z axis. Each slopes in z, so one end occludes the next copy.
     */
    private static List<Face> createCyclicOverlap() {
        List<Face> planks = new ArrayList<>();
        String[] names = {"orange plank", "green plank", "pink plank"};
        int[] colours = {ORANGE, GREEN, PINK};
        for (int i = 0; i < 3; i++) {
            RotationMatrix rotation = RotationMatrix.of(new Angle(120 * i));
            List<Vec3> vertices = new ArrayList<>();
            for (Vec2 vertex : List.of(new Vec2(-80, -42), new Vec2(80, -42), new Vec2(80, -18), new Vec2(-80, -18))) {
                Vec2 rotatedVertex = rotation.apply(vertex);
                vertices.add(new Vec3(
                        Numerics.roundHalfUp(rotatedVertex.x()),
                        Numerics.roundHalfUp(85 + rotatedVertex.z()),
                        vertex.x() / 4 + i));
            }
            planks.add(new Face(names[i], colours[i], vertices));
        }
        return planks;
    }

    private static Face createHorizontalRectangle(
            String name, int colour, double halfWidth, double nearZ, double farZ, double y) {
        return Face.of(
                name,
                colour,
                new Vec3(-halfWidth, y, nearZ),
                new Vec3(halfWidth, y, nearZ),
                new Vec3(halfWidth, y, farZ),
                new Vec3(-halfWidth, y, farZ));
    }
}
