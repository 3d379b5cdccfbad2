package rotationlab.page.world.view;

import java.util.List;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.math.Numerics;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.CameraPose;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** Describes the view as text, for the status line and for screen readers. */
public final class ViewAltText {
    private static final List<Message> DIRECTION_MESSAGES = List.of(
            Message.of("world.altText.left"), Message.of("world.altText.ahead"), Message.of("world.altText.right"));

    private ViewAltText() {}

    public static String describePosition(WorldState state, Localizer localizer) {
        NumberFormatter formatter = localizer.getNumberFormatter();
        int decimalPlaces = state.loadedScene().getDecimalPlaces();
        CameraPose pose = state.pose();
        double pitch = pose.pitch().degrees();
        boolean heightChanged = pose.position().y()
                != state.loadedScene().sceneDefaults().startPose().position().y();
        return Message.of(
                        pitch > 0
                                ? "world.position.up"
                                : pitch < 0
                                        ? "world.position.down"
                                        : heightChanged ? "world.position.raised" : "world.position")
                .with("y", formatter.formatFixed(pose.position().y(), decimalPlaces))
                .with("pitch", formatter.formatTrimmed(Math.abs(pitch), 2))
                .with("x", formatter.formatFixed(pose.position().x(), decimalPlaces))
                .with("z", formatter.formatFixed(pose.position().z(), decimalPlaces))
                .with("yaw", formatter.formatTrimmed(pose.yaw().degrees(), 2))
                .formatWith(localizer);
    }

    public static String describeFaceCount(RenderedFrame frame, Localizer localizer) {
        return Message.of("world.drawn")
                .with("drawn", frame.getDrawnFaces().size())
                .with("faces", frame.getTree().getScene().getFaceCount())
                .formatWith(localizer);
    }

    /**
     * Returns the alternative text: the camera's pose, the face count, and the faces at the left, centre and right of
     * the view.
     */
    public static String describeView(WorldState state, RenderedFrame frame, Localizer localizer) {
        StringBuilder text = new StringBuilder(
                describePosition(state, localizer) + ". " + describeFaceCount(frame, localizer) + ".");
        ScissorRectangle scissor = frame.getView().projection().getScissor();
        double y = Numerics.clamp(frame.getView().projection().toPixelY(0, 1), scissor.top(), scissor.bottom());
        for (int i = 0; i < DIRECTION_MESSAGES.size(); i++) {
            double x = scissor.left() + (scissor.right() - scissor.left()) * (0.1 + 0.4 * i);
            text.append(' ')
                    .append(DIRECTION_MESSAGES
                            .get(i)
                            .with("what", describeFaceAt(x, y, state.loadedScene(), frame, localizer))
                            .formatWith(localizer));
        }
        return text.toString();
    }

    private static Message describeFaceAt(
            double x, double y, LoadedScene loadedScene, RenderedFrame frame, Localizer localizer) {
        int face = frame.pickFace(x, y);
        if (face == RenderedFrame.NO_FACE) {
            return Message.of("world.altText.nothing");
        }
        double depth = frame.pickDepth(x, y);
        return loadedScene.getScene().getFaceVertexCount(face) == 2
                ? loadedScene.getFaceName(face)
                : Message.of("world.altText.face")
                        .with("face", loadedScene.getFaceName(face))
                        .with(
                                "depth",
                                localizer.getNumberFormatter().formatFixed(depth, loadedScene.getDecimalPlaces()));
    }
}
