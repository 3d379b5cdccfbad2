package rotationlab.page.world.view.vertex;

import static rotationlab.display.DisplayListBuilder.createPolyline;
import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.VirtualNode;
import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.text.NumberFormatter;

/** Displays the yaw and pitch rotations as one 3×3 matrix. Its columns are the world's unit axes in view space. */
record ViewMatrix(Camera camera) {
    private record Axis(String name, ColourRole colourRole, Vec3 unitVector) {}

    private static final List<Axis> AXES = List.of(
            new Axis("X", ColourRole.THETA, new Vec3(1, 0, 0)),
            new Axis("Y", ColourRole.RADIUS, new Vec3(0, 1, 0)),
            new Axis("Z", ColourRole.ALPHA, new Vec3(0, 0, 1)));

    /**
     * Renders the product of the matrix and the vertex's offset from the camera. As in every equation, the operands
     * have enough decimal places to reproduce the displayed result on a calculator.
     */
    VirtualNode renderProduct(VertexTrace trace, int decimalPlaces, NumberFormatter formatter) {
        int extraDecimalPlaces = 0;
        while (extraDecimalPlaces < 9
                && !isReproducibleWhenRounded(trace, decimalPlaces, extraDecimalPlaces, formatter)) {
            extraDecimalPlaces++;
        }
        VirtualNode columns = createElement("div", "bracketed");
        int matrixLength = 0;
        for (Axis axis : AXES) {
            columns.add(
                    renderColumn(axis.name, axis.colourRole, computeColumn(axis), 4 + extraDecimalPlaces, formatter));
            matrixLength += measureColumn(computeColumn(axis), 4 + extraDecimalPlaces, formatter);
        }
        int offsetDecimalPlaces = decimalPlaces + extraDecimalPlaces;
        int totalLength = matrixLength
                + measureColumn(trace.cameraOffset(), offsetDecimalPlaces, formatter)
                + measureColumn(trace.viewPosition(), decimalPlaces, formatter);
        VirtualNode offset = renderColumn("d", ColourRole.PLAIN, trace.cameraOffset(), offsetDecimalPlaces, formatter);
        VirtualNode result = renderColumn("P′", ColourRole.RESULT, trace.viewPosition(), decimalPlaces, formatter);
        return createElement("div", "product figures")
                .setAttribute("id", "view-matrix")
                .setAttribute("style", "--matrix-length:" + matrixLength + ";--length:" + totalLength)
                .add(columns)
                .add(createElement("div", "bracketed").add(offset))
                .add(createElement("div", "product-result")
                        .add(createElement("span").add("≈"))
                        .add(createElement("div", "bracketed").add(result)));
    }

    /** Returns the character count of a column's longest entry, from which the style sheet derives the font size. */
    private static int measureColumn(Vec3 values, int decimalPlaces, NumberFormatter formatter) {
        int length = 0;
        for (double value : new double[] {values.x(), values.y(), values.z()}) {
            length = Math.max(
                    length, formatter.formatCompact(value, decimalPlaces).length());
        }
        return length;
    }

    /** Draws the x and y components of each column as an arrow from the view's centre. */
    void drawAxes(ViewOverlay overlay) {
        Vec2 origin = overlay.toOverlayPixel(new Vec3(0, 0, 1));
        double length = 0.3 * Math.min(overlay.getWidth(), overlay.getHeight());
        for (Axis axis : AXES) {
            Vec3 column = computeColumn(axis);
            Vec2 arrowVector = new Vec2(column.x(), column.y()).times(length);
            Vec2 tip = origin.plus(arrowVector);
            if (arrowVector.length() < 8) {
                overlay.getBuilder().drawRing(axis.colourRole, tip, 5);
            } else {
                overlay.getBuilder().drawArrow(ColourRole.BACKGROUND, 6, createPolyline(origin, tip));
                overlay.getBuilder().drawArrow(axis.colourRole, 3, createPolyline(origin, tip));
            }
            overlay.getBuilder().addLabel(axis.colourRole, axis.name, tip, arrowVector.getPolarAngle());
        }
    }

    private Vec3 computeColumn(Axis axis) {
        return camera.applyPitch(camera.applyYaw(axis.unitVector));
    }

    private boolean isReproducibleWhenRounded(
            VertexTrace trace, int decimalPlaces, int extraDecimalPlaces, NumberFormatter formatter) {
        Vec3 offset = roundVector(trace.cameraOffset(), decimalPlaces + extraDecimalPlaces, formatter);
        Vec3 sum = Vec3.ZERO;
        for (Axis axis : AXES) {
            sum = sum.plus(roundVector(computeColumn(axis), 4 + extraDecimalPlaces, formatter)
                    .times(offset.dot(axis.unitVector)));
        }
        return roundVector(sum, decimalPlaces, formatter)
                        .minus(roundVector(trace.viewPosition(), decimalPlaces, formatter))
                        .length()
                == 0;
    }

    private static Vec3 roundVector(Vec3 vector, int decimalPlaces, NumberFormatter formatter) {
        return new Vec3(
                formatter.roundToDecimalPlaces(vector.x(), decimalPlaces),
                formatter.roundToDecimalPlaces(vector.y(), decimalPlaces),
                formatter.roundToDecimalPlaces(vector.z(), decimalPlaces));
    }

    private static VirtualNode renderColumn(
            String name, ColourRole colourRole, Vec3 values, int decimalPlaces, NumberFormatter formatter) {
        VirtualNode column = createElement("div")
                .setColourRole(colourRole)
                .add(createElement("var").add(name));
        for (double value : new double[] {values.x(), values.y(), values.z()}) {
            column.add(" ").add(createElement("span").add(formatter.formatCompact(value, decimalPlaces)));
        }
        return column.add(" ");
    }
}
