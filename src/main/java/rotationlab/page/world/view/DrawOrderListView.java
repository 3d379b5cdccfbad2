package rotationlab.page.world.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.NamedValue;
import rotationlab.display.VirtualNode;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.scene.io.Colours;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders two lists for a frame: the drawn polygons in draw order, and the culled faces grouped by reason. */
public record DrawOrderListView(RenderedFrame frame, LoadedScene loadedScene, Localizer localizer) {
    /** A longer list is limited to this many rows, centred on the last drawn polygon. */
    private static final int MAX_ROW_COUNT = 12;

    /** Each row is a button whose {@code data-turn} attribute is the polygon's 1-based position in the draw order. */
    public List<VirtualNode> renderDrawnPolygons(int drawnCount) {
        List<VirtualNode> rows = new ArrayList<>();
        int firstIndex = (int) Numerics.clamp(
                drawnCount - MAX_ROW_COUNT / 2.0, 0, Math.max(0, frame.getPolygonCount() - MAX_ROW_COUNT));
        for (int drawIndex = firstIndex;
                drawIndex < Math.min(frame.getPolygonCount(), firstIndex + MAX_ROW_COUNT);
                drawIndex++) {
            int polygon = frame.getPolygon(drawIndex);
            VirtualNode button = createElement("button")
                    .setAttribute("data-turn", "" + (drawIndex + 1))
                    .setAttribute(
                            "aria-current", "" + (drawIndex + 1 == drawnCount && drawnCount < frame.getPolygonCount()))
                    .add(createElement("span", "turn").add("" + (drawIndex + 1)));
            rows.add(createElement("li", drawIndex < drawnCount ? "" : "later")
                    .add(appendRowCells(
                            button, getFace(polygon), getPolygonName(polygon), computeCentreDepth(polygon))));
        }
        return rows;
    }

    public List<VirtualNode> renderCulledFaces(List<VisibilityClassifier.VisibilityGroup> groups) {
        List<VirtualNode> content = new ArrayList<>();
        for (VisibilityClassifier.VisibilityGroup group : groups) {
            content.add(createElement("h3")
                    .add(Message.of("world.drawOrder.group")
                            .with("reason", Message.of("world.visibility.*", group.getVisibility()))
                            .with("count", group.getFaceCount())
                            .formatWith(localizer)));
            VirtualNode list = createElement("ul", "faces");
            for (VisibilityClassifier.CulledFace entry : group.getNearestFaces()) {
                list.add(createElement("li")
                        .add(appendRowCells(
                                createElement("div"),
                                entry.face(),
                                loadedScene.getFaceName(entry.face()),
                                entry.depth())));
            }
            content.add(list);
        }
        return content;
    }

    /** Returns the name of the polygon's face, with a suffix if the polygon is only part of that face. */
    public Message getPolygonName(int polygon) {
        ConvexMesh mesh = frame.getTree().getMesh();
        int face = getFace(polygon);
        boolean isEntireFace = mesh.getPrimitive(polygon) == polygon
                && mesh.getFirstPrimitive(face + 1) - mesh.getFirstPrimitive(face) == 1;
        return isEntireFace
                ? loadedScene.getFaceName(face)
                : Message.of("world.drawOrder.splitFace").with("face", loadedScene.getFaceName(face));
    }

    private VirtualNode appendRowCells(VirtualNode row, int face, Message name, double depth) {
        String colour = Colours.toHex(loadedScene.getScene().getFaceColour(face));
        return row.add(createElement("span", "swatch").setAttribute("style", "background:" + colour))
                .add(createElement("span", "name").add(" " + name.formatWith(localizer) + " "))
                .add(createElement("span", "figures")
                        .add(NamedValue.of("z", depth, loadedScene.getDecimalPlaces() + 1)
                                .formatStatement(localizer.getNumberFormatter())));
    }

    /**
     * Returns the view-space depth of the polygon's centroid. An unsplit polygon uses its face's centre, which is the
     * key for depth sorting.
     */
    private double computeCentreDepth(int polygon) {
        ConvexMesh mesh = frame.getTree().getMesh();
        Vec3 centre = Vec3.ZERO;
        for (Vec3 vertex : mesh.getVertexPositions(polygon)) {
            centre = centre.plus(vertex.times(1.0 / mesh.getVertexCount(polygon)));
        }
        boolean isUnsplit = mesh.getPrimitive(polygon) == polygon;
        return frame.getView()
                .camera()
                .transformToView(isUnsplit ? loadedScene.getScene().computeFaceCentre(getFace(polygon)) : centre)
                .z();
    }

    private int getFace(int polygon) {
        return frame.getTree().getMesh().getFace(polygon);
    }
}
