package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.scene.Bounds;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Keyed;
import rotationlab.text.Message;

/**
 * A scene within the size limits of the walker, which transforms every face in every frame.
 *
 * @param key the value of the URL parameter {@code scene}: a built-in scene's key, or an encoded scene
 */
public record WalkerScene(String key, SceneDocument document) {
    private static final int MAX_FACE_COUNT = 2000;
    private static final int MAX_VERTEX_COUNT = 5 * MAX_FACE_COUNT;
    public static final WalkerScene ROOM = of(BuiltInScene.SEVEN);

    private static final int GENERATED_FACE_COUNT = 400;
    private static final int STEPS_PER_SECOND = 8;
    private static final int TILES_PER_SIDE = 16;

    public static WalkerScene of(BuiltInScene builtIn) {
        return new WalkerScene(
                builtIn.key(), new SceneDocument(builtIn.createScene(GENERATED_FACE_COUNT, 1), builtIn.getDefaults()));
    }

    /**
     * Wraps a scene from a link or from saved work.
     *
     * @throws InvalidInputException if it exceeds {@link #MAX_FACE_COUNT} or {@link #MAX_VERTEX_COUNT}
     */
    public static WalkerScene ofCustom(SceneDocument document, DecimalConverter decimals) throws InvalidInputException {
        Scene scene = document.scene();
        int vertexCount = 0;
        for (int face = 0; face < scene.getFaceCount(); face++) {
            vertexCount += scene.getFaceVertexCount(face);
        }
        if (scene.getFaceCount() > MAX_FACE_COUNT || vertexCount > MAX_VERTEX_COUNT) {
            throw new InvalidInputException(Message.of("code.sceneTooLarge")
                    .with("faces", MAX_FACE_COUNT)
                    .with("vertexCount", MAX_VERTEX_COUNT));
        }
        return new WalkerScene(SceneUrlCodec.encodeScene(document, decimals), document);
    }

    public boolean isCustom() {
        return Keyed.findByKey(BuiltInScene.values(), key) == null;
    }

    /**
     * Returns the declaration of {@code scene} that precedes the walker's program. It contains only numbers, because
     * face names are untrusted text.
     */
    public String toJavaScript(DecimalConverter decimals) {
        JsLiteralFormatter formatter = new JsLiteralFormatter(decimals);
        SceneDefaults defaults = document.defaults();
        StringBuilder script = new StringBuilder("const scene = {\n")
                .append("  start: "
                        + formatter.formatCamera(
                                defaults.startPose().position(),
                                defaults.startPose().yaw().toRadians())
                        + ",\n")
                .append("  speed: " + formatter.formatNumber(STEPS_PER_SECOND * defaults.stepLength()) + ",\n")
                .append("  near: " + formatter.formatNumber(defaults.nearDistance()) + ",\n")
                .append("  reach: " + formatter.formatNumber(defaults.farDistance()) + ",\n")
                .append("  floor: " + formatFloor(formatter) + ",\n")
                .append("  faces: [\n");
        for (int face = 0; face < document.scene().getFaceCount(); face++) {
            int colour = document.scene().getFaceColour(face);
            List<String> vertices = new ArrayList<>();
            for (Vec3 vertex : document.scene().getFace(face).vertices()) {
                vertices.add(formatter.formatArray(vertex.x(), vertex.y(), vertex.z()));
            }
            script.append("    {colour: " + formatter.formatArray(colour >> 16, (colour >> 8) & 0xff, colour & 0xff))
                    .append(", corners: [" + String.join(", ", vertices) + "]},\n");
        }
        return script.append("  ],\n};\n\n").toString();
    }

    /** Formats the origin and the tile size of a floor that covers the scene and the camera's start position. */
    private String formatFloor(JsLiteralFormatter formatter) {
        Bounds bounds = document.scene().getBounds();
        Vec3 centre = bounds.getCentre();
        double distanceToStart = centre.toXz()
                .getDistanceTo(document.defaults().startPose().position().toXz());
        double radius = Math.max(
                distanceToStart + document.defaults().stepLength(),
                Math.max(bounds.getSize().x(), bounds.getSize().z()) / 2);
        double tileSize = Numerics.roundUpToNiceNumber(2 * radius / (TILES_PER_SIDE - 2));
        return formatter.formatObject(
                new String[] {"x", "y", "z", "tile"},
                Numerics.snapToStep(centre.x() - tileSize * TILES_PER_SIDE / 2, tileSize),
                document.defaults().groundY(),
                Numerics.snapToStep(centre.z() - tileSize * TILES_PER_SIDE / 2, tileSize),
                tileSize);
    }
}
