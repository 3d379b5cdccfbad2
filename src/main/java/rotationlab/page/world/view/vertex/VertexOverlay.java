package rotationlab.page.world.view.vertex;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.PipelineStage;
import rotationlab.page.world.model.VertexRef;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.OrbitControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.scene.Scene;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Draws the traced vertex, the ray from the camera to it, and the circle along which yaw moves it relative to the
 * camera.
 */
public record VertexOverlay(
        VertexRef vertex,
        WorldState state,
        VertexTraceEquations traceEquations,
        PipelineStage stage,
        Localizer localizer) {
    private static final int CIRCLE_SEGMENT_COUNT = 96;

    /**
     * Draws the overlay on the 3D view.
     *
     * @param visible false if the vertex is occluded, beyond the far plane or outside the scissor rectangle
     */
    public void drawOnView(ViewOverlay overlay, boolean visible, boolean showMatrix) {
        VertexTrace trace = traceEquations.getTrace();
        if (trace.beyondNearPlane()) {
            Vec2 pixel = overlay.toOverlayPixel(trace.viewPosition());
            overlay.getBuilder()
                    .drawRing(ColourRole.RESULT, overlay.clampToBounds(pixel), overlay.containsPixel(pixel) ? 6 : 3);
            Message message = Message.of(
                    !overlay.containsPixel(pixel)
                            ? "world.vertex.overlay.offScreen"
                            : visible ? "world.vertex.overlay.pixel" : "world.vertex.overlay.notVisible");
            overlay.getBuilder()
                    .addLabel(ColourRole.RESULT, formatPixelLabel(message), overlay.clampToBounds(pixel), 0.8);
        } else {
            drawClipping(overlay);
        }
        if (showMatrix && stage == PipelineStage.PITCH) {
            new ViewMatrix(overlay.getView().camera()).drawAxes(overlay);
        } else if (stage != PipelineStage.WORLD_POSITION) {
            drawRayAndCircle(overlay);
        }
    }

    public void drawOnMap(DisplayListBuilder builder, MapViewport viewport) {
        Vec2 cameraPixel = viewport.toPixel(state.pose().position().toXz());
        if (stage == PipelineStage.CAMERA_STEP) {
            drawStepVector(builder, viewport, cameraPixel);
            return;
        }
        Vec2 pixel = viewport.toPixel(traceEquations.getTrace().worldPosition().toXz());
        builder.drawLine(
                ColourRole.RADIUS,
                1,
                DisplayListBuilder.createArc(cameraPixel, cameraPixel.getDistanceTo(pixel), 0, 2 * Math.PI));
        builder.drawLine(ColourRole.RADIUS, 2, createPolyline(cameraPixel, pixel));
        for (VertexRef.ClippedEdge edge : stage == PipelineStage.NEAR_CLIPPING
                        || !traceEquations.getTrace().beyondNearPlane()
                ? findClippedEdges()
                : List.<VertexRef.ClippedEdge>of()) {
            builder.drawDot(
                    ColourRole.ALPHA,
                    viewport.toPixel(OrbitControls.toWorld(state.pose(), edge.intersection())
                            .toXz()),
                    4);
        }
        if (viewport.containsPixel(pixel)) {
            builder.drawRing(ColourRole.RESULT, pixel, 5);
            builder.addLabel(
                    ColourRole.RESULT, "P", pixel, pixel.minus(cameraPixel).getPolarAngle());
        }
    }

    private void drawRayAndCircle(ViewOverlay overlay) {
        Vec3 point = traceEquations.getTrace().worldPosition();
        Vec3 cameraPosition = state.pose().position();
        double radius = traceEquations.getTrace().cameraOffset().toXz().length();
        List<Vec3> circle = new ArrayList<>();
        for (int i = 0; i <= CIRCLE_SEGMENT_COUNT; i++) {
            Vec2 offset = Vec2.fromPolar(radius, 2 * Math.PI * i / CIRCLE_SEGMENT_COUNT);
            circle.add(new Vec3(cameraPosition.x() + offset.x(), point.y(), cameraPosition.z() + offset.z()));
        }
        overlay.drawDashedWorldPolyline(ColourRole.RADIUS, circle);
        Vec2 labelOffset =
                Vec2.fromPolar(radius, traceEquations.getTrace().viewPosition().x() > 0 ? 2.1 : 1.04);
        Vec3 viewPosition = overlay.getView()
                .camera()
                .applyPitch(new Vec3(labelOffset.x(), point.y() - cameraPosition.y(), labelOffset.z()));
        Vec2 pixel = overlay.toOverlayPixel(viewPosition);
        if (viewPosition.z() > overlay.getView().nearDistance()
                && viewPosition.z() < overlay.getView().fog().getFarDistance()
                && overlay.containsPixel(pixel)) {
            overlay.getBuilder()
                    .addLabel(ColourRole.RADIUS, localizer.getText("world.vertex.overlay.circle"), pixel, -Math.PI / 2);
        }
        // The ray projects to a single point, so draw its vertical projection onto the ground instead.
        double groundY = state.loadedScene().sceneDefaults().groundY();
        overlay.drawDashedWorldPolyline(
                ColourRole.RADIUS,
                List.of(
                        new Vec3(cameraPosition.x(), groundY, cameraPosition.z()),
                        new Vec3(point.x(), groundY, point.z()),
                        point));
    }

    /** Draws the vertex's unclipped projection, and its edges after near-plane clipping. */
    private void drawClipping(ViewOverlay overlay) {
        VertexTrace trace = traceEquations.getTrace();
        for (Vec3 neighbour : vertex.getAdjacentPositions(getScene())) {
            overlay.drawWorldPolyline(ColourRole.ALPHA, List.of(trace.worldPosition(), neighbour));
        }
        for (VertexRef.ClippedEdge edge : findClippedEdges()) {
            Vec2 pixel = overlay.toOverlayPixel(edge.intersection());
            if (overlay.containsPixel(pixel)) {
                overlay.getBuilder().drawRing(ColourRole.ALPHA, pixel, 5);
                overlay.getBuilder()
                        .addLabel(
                                ColourRole.ALPHA,
                                localizer.getText("world.vertex.overlay.clipPoint"),
                                pixel,
                                Math.PI / 2);
            }
        }
        if (!traceEquations.hasZeroDepth()) {
            Vec2 unclippedPixel = overlay.clampToBounds(overlay.toOverlayPixel(trace.viewPosition()));
            Message message = Message.of(
                    overlay.containsPixel(overlay.toOverlayPixel(trace.viewPosition()))
                            ? "world.vertex.overlay.unclipped"
                            : "world.vertex.overlay.unclippedOffScreen");
            overlay.getBuilder().drawCross(ColourRole.BACKGROUND, unclippedPixel, 11);
            overlay.getBuilder().drawCross(ColourRole.MISTAKE, unclippedPixel, 8);
            overlay.getBuilder().addLabel(ColourRole.MISTAKE, formatPixelLabel(message), unclippedPixel, 0.8);
        }
    }

    /** Draws the step vector and its x and z components, enlarged to a fixed fraction of the map. */
    private void drawStepVector(DisplayListBuilder builder, MapViewport viewport, Vec2 cameraPixel) {
        Vec2 step = state.pose()
                .getHorizontalForward()
                .times(0.4 * Math.min(viewport.width(), viewport.height()) / viewport.scale());
        Vec2 from = state.pose().position().toXz();
        Vec2 rightAnglePixel = viewport.toPixel(from.plus(new Vec2(0, step.z())));
        Vec2 tip = viewport.toPixel(from.plus(step));
        builder.drawDashedLine(ColourRole.PLAIN, 1.5, createPolyline(cameraPixel, rightAnglePixel, tip));
        builder.drawArrow(ColourRole.THETA, 2.5, createPolyline(cameraPixel, tip));
        builder.addLabel(
                ColourRole.PLAIN,
                "cos yaw",
                cameraPixel.interpolateTo(rightAnglePixel, 0.5),
                rightAnglePixel.minus(tip).getPolarAngle());
        builder.addLabel(
                ColourRole.PLAIN,
                "−sin yaw",
                rightAnglePixel.interpolateTo(tip, 0.5),
                rightAnglePixel.minus(cameraPixel).getPolarAngle());
    }

    private String formatPixelLabel(Message message) {
        VertexTrace trace = traceEquations.getTrace();
        return message.with("pixel", localizer.getNumberFormatter().formatPoint(trace.pixelX(), trace.pixelY(), 0))
                .formatWith(localizer);
    }

    private List<VertexRef.ClippedEdge> findClippedEdges() {
        return vertex.findClippedEdges(getScene(), state.createViewParameters(1, 1));
    }

    private Scene getScene() {
        return state.loadedScene().getScene();
    }
}
