package rotationlab.page.world.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.Projection;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.IntList;
import rotationlab.text.Localizer;

/** Draws the quantity that {@code setting} controls, on the view and on the map, while the user edits it. */
public record SettingOverlay(RenderSetting setting, WorldState state, RenderedFrame frame, Localizer localizer) {
    private static final ColourRole COLOUR_ROLE = ColourRole.THETA;
    private static final double DIRECTION_UP = Math.PI / 2;
    private static final int MAX_NUMBERED_FACES = 12;
    private static final int MAX_FOG_BANDS = 64;

    public void drawOnView(ViewOverlay overlay) {
        Projection projection = overlay.getView().projection();
        ScissorRectangle scissor = projection.getScissor();
        Camera camera = overlay.getView().camera();
        Vec2 centre = overlay.toOverlayPixel(new Vec3(0, 0, 1));
        switch (setting) {
            case ZOOM_X -> drawDimensionLine(overlay, centre, overlay.toOverlayPixel(new Vec3(0.5, 0, 1)), "x / z = ½");
            case ZOOM_Y -> drawDimensionLine(overlay, centre, overlay.toOverlayPixel(new Vec3(0, 0.5, 1)), "y / z = ½");
            case CENTRE_X -> drawVerticalLine(overlay, centre.x());
            case CENTRE_Y -> drawHorizontalLine(overlay, centre.z());
            case LEFT -> drawVerticalLine(overlay, scissor.left());
            case RIGHT -> drawVerticalLine(overlay, scissor.right());
            case HEIGHT ->
                drawDimensionLine(
                        overlay,
                        overlay.toOverlayPixel(centre.x(), scissor.top()),
                        overlay.toOverlayPixel(centre.x(), scissor.bottom()),
                        getLabel());
            case NEAR_DISTANCE, FAR_DISTANCE -> {
                double groundOffsetY = state.loadedScene().sceneDefaults().groundY()
                        - state.pose().position().y();
                Angle pitch = state.pose().pitch();
                double y = overlay.toOverlayPixel(
                                new Vec3(0, (groundOffsetY - getValue() * pitch.sin()) / pitch.cos(), getValue()))
                        .z();
                if (y >= 0 && y <= overlay.getHeight()) {
                    drawHorizontalLine(overlay, y);
                }
            }
            case VISIBILITY_MODE -> drawFaceNumbers(overlay);
            case STEP_LENGTH -> {
                for (int step = 1; step <= 15; step++) {
                    drawGroundMarker(overlay, new Vec2(0, step * getValue()), step == 6 ? getLabel() : "");
                }
            }
            case YAW_STEP -> {
                Vec3 viewDirection = state.pose()
                        .rotateAbout(new Angle(Math.min(getValue(), 80)), Vec2.ZERO)
                        .getViewDirection();
                drawDimensionLine(
                        overlay,
                        centre,
                        overlay.toOverlayPixel(camera.applyPitch(camera.applyYaw(viewDirection))),
                        getLabel());
            }
            case ROTATION_CENTRE_X, ROTATION_CENTRE_Z ->
                drawGroundMarker(overlay, state.getEffectiveSettings().getRotationCentre(), getLabel());
            case FOG_LEVELS -> {}
        }
    }

    public void drawOnMap(DisplayListBuilder builder, MapViewport viewport) {
        RenderSettings settings = state.getEffectiveSettings();
        Vec2 cameraPixel = viewport.toPixel(state.pose().position().toXz());
        double heading = viewport.toPixel(state.pose().toWorld(new Vec2(0, 1 / viewport.scale())))
                .minus(cameraPixel)
                .getPolarAngle();
        switch (setting) {
            case NEAR_DISTANCE, FAR_DISTANCE -> drawFrustumSection(builder, viewport, getValue(), 3);
            case FOG_LEVELS -> {
                for (int band = 1; band <= Math.min(getValue(), MAX_FOG_BANDS); band++) {
                    drawFrustumSection(
                            builder, viewport, band * settings.get(RenderSetting.FAR_DISTANCE) / getValue(), 1);
                }
            }
            case STEP_LENGTH -> {
                for (int step = 1; step <= 5; step++) {
                    builder.drawDot(
                            COLOUR_ROLE,
                            cameraPixel.plus(Vec2.fromPolar(step * getValue() * viewport.scale(), heading)),
                            3);
                }
                builder.addLabel(COLOUR_ROLE, getLabel(), cameraPixel, 0);
            }
            case YAW_STEP -> {
                double yawRadians = new Angle(getValue()).toRadians();
                builder.drawLine(
                        COLOUR_ROLE,
                        2,
                        createPolyline(
                                cameraPixel.plus(Vec2.fromPolar(70, heading)),
                                cameraPixel,
                                cameraPixel.plus(Vec2.fromPolar(70, heading + yawRadians))));
                builder.drawArrow(COLOUR_ROLE, 2, DisplayListBuilder.createArc(cameraPixel, 60, heading, yawRadians));
                builder.addLabel(
                        COLOUR_ROLE,
                        getLabel(),
                        cameraPixel.plus(Vec2.fromPolar(70, heading + yawRadians / 2)),
                        heading + yawRadians / 2);
            }
            case ROTATION_CENTRE_X, ROTATION_CENTRE_Z -> {
                Vec2 centrePixel = viewport.toPixel(state.pose().toWorld(settings.getRotationCentre()));
                builder.drawLine(
                        COLOUR_ROLE,
                        1.5,
                        DisplayListBuilder.createArc(
                                centrePixel, centrePixel.getDistanceTo(cameraPixel), 0, 2 * Math.PI));
                builder.drawRing(COLOUR_ROLE, centrePixel, 5);
                builder.addLabel(COLOUR_ROLE, getLabel(), centrePixel, DIRECTION_UP);
            }
            default -> {}
        }
    }

    private void drawFrustumSection(DisplayListBuilder builder, MapViewport viewport, double depth, double lineWidth) {
        builder.drawLine(
                COLOUR_ROLE,
                lineWidth,
                viewport.computeFrustumSection(state.pose(), frame.getView().projection(), depth));
    }

    /** Draws a ring on the ground, if visible, at {@code offset} (right, forward) from the camera. */
    private void drawGroundMarker(ViewOverlay overlay, Vec2 offset, String text) {
        double groundOffsetY = state.loadedScene().sceneDefaults().groundY()
                - state.pose().position().y();
        Vec3 viewPosition = overlay.getView().camera().applyPitch(new Vec3(offset.x(), groundOffsetY, offset.z()));
        Vec2 pixel = overlay.toOverlayPixel(viewPosition);
        if (viewPosition.z() > overlay.getView().nearDistance() && overlay.containsPixel(pixel)) {
            overlay.getBuilder().drawRing(COLOUR_ROLE, pixel, 3);
            if (!text.isEmpty()) {
                overlay.getBuilder().addLabel(COLOUR_ROLE, text, pixel, 0);
            }
        }
    }

    private void drawVerticalLine(ViewOverlay overlay, double x) {
        overlay.drawLine(COLOUR_ROLE, createPolyline(new Vec2(x, 0), new Vec2(x, overlay.getHeight())));
        overlay.getBuilder()
                .addLabel(COLOUR_ROLE, getLabel(), overlay.clampToBounds(new Vec2(x, 0.8 * overlay.getHeight())), 0);
    }

    private void drawHorizontalLine(ViewOverlay overlay, double y) {
        overlay.drawLine(COLOUR_ROLE, createPolyline(new Vec2(0, y), new Vec2(overlay.getWidth(), y)));
        overlay.getBuilder()
                .addLabel(
                        COLOUR_ROLE,
                        getLabel(),
                        overlay.clampToBounds(new Vec2(0.2 * overlay.getWidth(), y)),
                        DIRECTION_UP);
    }

    private static void drawDimensionLine(ViewOverlay overlay, Vec2 from, Vec2 to, String text) {
        overlay.drawLine(COLOUR_ROLE, createPolyline(from, to));
        overlay.getBuilder().drawRing(COLOUR_ROLE, from, 4);
        overlay.getBuilder().drawRing(COLOUR_ROLE, to, 4);
        overlay.getBuilder().addLabel(COLOUR_ROLE, text, overlay.clampToBounds(from.interpolateTo(to, 0.5)), 1);
    }

    /**
     * Labels the last faces drawn with their positions in the draw order. A depth-buffered frame gets none, since its
     * order is irrelevant.
     */
    private void drawFaceNumbers(ViewOverlay overlay) {
        IntList faces = frame.getDrawnFaces();
        for (int i = 0; i < Math.min(faces.size(), MAX_NUMBERED_FACES) && !frame.isDepthBuffered(); i++) {
            Vec3 centre = overlay.getView()
                    .camera()
                    .transformToView(state.loadedScene().getScene().computeFaceCentre(faces.get(i)));
            if (centre.z() > overlay.getView().nearDistance()) {
                overlay.getBuilder()
                        .addLabel(
                                COLOUR_ROLE,
                                "" + (faces.size() - i),
                                overlay.clampToBounds(overlay.toOverlayPixel(centre)),
                                DIRECTION_UP);
            }
        }
    }

    private double getValue() {
        return state.getEffectiveSettings().get(setting);
    }

    private String getLabel() {
        return localizer.getText("world.setting.*", setting);
    }
}
