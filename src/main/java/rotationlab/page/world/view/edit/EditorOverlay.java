package rotationlab.page.world.view.edit;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Grid;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.edit.DragOperation;
import rotationlab.page.world.model.edit.DragOperation.Kind;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.MapHitTester;
import rotationlab.page.world.model.edit.Wall;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.text.NumberFormatter;

/**
 * Draws the editor's overlays: the start marker, the selected face with numbered vertices, and the drag in progress.
 */
public final class EditorOverlay {
    private static final int MAX_VERTEX_HANDLES = 8;

    private final EditorState editorState;
    private final MapViewport viewport;
    private final DisplayListBuilder builder;

    private EditorOverlay(EditorState editorState, DisplayListBuilder builder, MapViewport viewport) {
        this.editorState = editorState;
        this.viewport = viewport;
        this.builder = builder;
    }

    /**
     * Draws only the grid lines, below the faces. The labels are drawn above the faces, since a partly covered −200
     * could read as −20.
     */
    public static void drawGridLines(DisplayListBuilder builder, MapViewport viewport, NumberFormatter formatter) {
        for (DisplayList.Path line : buildGrid(viewport, formatter).paths()) {
            builder.drawLine(line.colourRole(), line.width(), line.points());
        }
    }

    private static DisplayList buildGrid(MapViewport viewport, NumberFormatter formatter) {
        DisplayListBuilder gridBuilder = new DisplayListBuilder(viewport.width(), viewport.height());
        Grid.drawGrid(gridBuilder, viewport.toUnrotatedViewport(), formatter);
        return gridBuilder.build();
    }

    public static void drawOverlay(EditorState editorState, DisplayListBuilder builder, MapViewport viewport) {
        EditorOverlay overlay = new EditorOverlay(editorState, builder, viewport);
        DragOperation drag = editorState.gesture().drag();
        boolean placingStart = drag != null && drag.kind() == Kind.START;
        overlay.drawStartMarker(
                drag != null && placingStart
                        ? drag.computeSceneDefaults(editorState.getDocument()).startPose()
                        : editorState.getSceneDefaults().startPose());
        List<Face> preview = editorState.getPreviewFaces();
        if (editorState.selectedIndex() != MapHitTester.NO_FACE && preview.isEmpty()) {
            overlay.drawSelectionOnMap(editorState.getScene().getFace(editorState.selectedIndex()));
        }
        for (Face face : preview) {
            builder.drawLine(ColourRole.ALPHA, 3, viewport.toOutline(face.vertices()));
        }
        if (drag != null && drag.kind() == Kind.DOOR) {
            overlay.drawDoorGap(Wall.ofUnchecked(preview.get(0)));
        }
        if (drag != null && !placingStart && drag.kind() != Kind.MOVE_FACE && drag.kind() != Kind.DOOR) {
            overlay.drawDragEndpoints(drag);
        }
        Vec2 hoverPoint = editorState.gesture().hoverPosition();
        if (hoverPoint != null) {
            builder.drawOverlayDot(ColourRole.ALPHA, viewport.toPixel(hoverPoint), 5, 0.7);
        }
        for (DisplayList.Label label : buildGrid(
                        viewport, editorState.localizer().getNumberFormatter())
                .labels()) {
            builder.addCaption(label.text(), label.getAnchor(), label.alignment());
        }
        Vec2 cursor = editorState.gesture().cursor();
        if (cursor != null) {
            builder.drawCross(ColourRole.PLAIN, viewport.toPixel(cursor), 9);
        }
    }

    /** Outlines in the 3D view the faces that the drag would create, or otherwise the selected face. */
    public static void drawOverlay(EditorState editorState, ViewOverlay overlay) {
        List<Face> preview = editorState.getPreviewFaces();
        for (Face face : preview) {
            overlay.drawWorldOutline(ColourRole.ALPHA, face.vertices());
        }
        Face selected = editorState.getSelectedFace();
        if (preview.isEmpty() && selected != null) {
            drawSelectionOnView(overlay, selected);
        }
    }

    /** Outlines {@code face}, and numbers its vertices from 1 as the face table does. */
    private static void drawSelectionOnView(ViewOverlay overlay, Face face) {
        overlay.drawWorldOutline(ColourRole.ALPHA, face.vertices());
        List<Vec2> labelledPixels = new ArrayList<>();
        for (int vertex = 0;
                vertex < face.vertices().size() && face.vertices().size() <= MAX_VERTEX_HANDLES;
                vertex++) {
            VertexTrace trace = VertexTrace.of(face.vertices().get(vertex), overlay.getView());
            Vec2 pixel = overlay.toOverlayPixel(trace.pixelX(), trace.pixelY());
            if (trace.beyondNearPlane() && overlay.containsPixel(pixel) && isSeparatedFromAll(pixel, labelledPixels)) {
                labelledPixels.add(pixel);
                overlay.getBuilder().drawRing(ColourRole.ALPHA, pixel, 4);
                overlay.getBuilder().addLabel(ColourRole.ALPHA, Integer.toString(vertex + 1), pixel, Math.PI / 2);
            }
        }
    }

    /** Prevents overlapping labels on the vertices of a distant face. */
    private static boolean isSeparatedFromAll(Vec2 pixel, List<Vec2> others) {
        for (Vec2 other : others) {
            if (other.getDistanceTo(pixel) < 12) {
                return false;
            }
        }
        return true;
    }

    private void drawStartMarker(CameraPose startPose) {
        Vec2 pixel = viewport.toPixel(startPose.position().toXz());
        if (viewport.containsPixel(pixel)) {
            Vec2 forward = startPose.getHorizontalForward();
            builder.drawArrow(
                    ColourRole.RADIUS, 2, List.of(pixel.plus(forward.times(14)), pixel.plus(forward.times(34))));
            builder.drawLine(ColourRole.RADIUS, 2, DisplayListBuilder.createArc(pixel, 14, 0, 2 * Math.PI));
            addLabelIfVisible(
                    ColourRole.RADIUS,
                    editorState.localizer().getText("edit.startMarker"),
                    pixel.minus(forward.times(10)),
                    forward.times(-1).getPolarAngle());
        }
    }

    /** Vertices with equal x and z share one handle, such as vertices 1 and 4 of a wall. */
    private void drawSelectionOnMap(Face face) {
        List<Vec2> outline = viewport.toOutline(face.vertices());
        builder.drawLine(ColourRole.ALPHA, 2.5, outline);
        int vertexCount = face.vertices().size();
        for (int vertex = 0; vertex < vertexCount && vertexCount <= MAX_VERTEX_HANDLES; vertex++) {
            Vec2 pixel = outline.get(vertex);
            if (outline.indexOf(pixel) == vertex) {
                String labelText = Integer.toString(vertex + 1);
                for (int other = vertex + 1; other < vertexCount; other++) {
                    labelText += outline.get(other).equals(pixel) ? ", " + (other + 1) : "";
                }
                builder.drawRing(ColourRole.ALPHA, pixel, 6);
                Vec2 centrePixel = viewport.toPixel(editorState
                        .getScene()
                        .computeFaceCentre(editorState.selectedIndex())
                        .toXz());
                addLabelIfVisible(
                        ColourRole.ALPHA,
                        labelText,
                        pixel,
                        pixel.minus(centrePixel).getPolarAngle());
            }
        }
    }

    /** Draws the wall section that the door tool will remove, and its width. */
    private void drawDoorGap(Wall gap) {
        Vec2 from = viewport.toPixel(gap.from());
        Vec2 to = viewport.toPixel(gap.to());
        builder.drawLine(ColourRole.BACKGROUND, 7, List.of(from, to));
        builder.drawDot(ColourRole.ALPHA, from, 4);
        builder.drawDot(ColourRole.ALPHA, to, 4);
        String width = editorState.localizer().getNumberFormatter().formatTrimmed(gap.getLength(), getDecimalPlaces());
        addLabelIfVisible(
                ColourRole.ALPHA,
                width,
                from.interpolateTo(to, 0.5),
                to.minus(from).getPolarAngle() + Math.PI / 2);
    }

    private void drawDragEndpoints(DragOperation drag) {
        Vec2 offset = drag.to().minus(drag.from());
        builder.drawDot(ColourRole.ALPHA, viewport.toPixel(drag.from()), 4);
        builder.drawDot(ColourRole.ALPHA, viewport.toPixel(drag.to()), 4);
        addLabelIfVisible(
                ColourRole.ALPHA, formatPoint(drag.to()), viewport.toPixel(drag.to()), offset.getPolarAngle());
        if (drag.kind() == Kind.ROOM && offset.x() != 0 && offset.z() != 0) {
            NumberFormatter formatter = editorState.localizer().getNumberFormatter();
            String size = formatter.formatTrimmed(Math.abs(offset.x()), getDecimalPlaces()) + " × "
                    + formatter.formatTrimmed(Math.abs(offset.z()), getDecimalPlaces());
            addLabelIfVisible(
                    ColourRole.PLAIN, size, viewport.toPixel(drag.from().interpolateTo(drag.to(), 0.5)), Math.PI / 2);
        }
    }

    private String formatPoint(Vec2 position) {
        return editorState.localizer().getNumberFormatter().formatPoint(position.x(), position.z(), getDecimalPlaces());
    }

    private int getDecimalPlaces() {
        return Numerics.countLeadingZeros(0.5 / viewport.scale()) + 1;
    }

    private void addLabelIfVisible(ColourRole colourRole, String text, Vec2 pixel, double direction) {
        if (viewport.containsPixel(pixel)) {
            builder.addLabel(colourRole, text, pixel, direction);
        }
    }
}
