package rotationlab.page.world.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.PixelShader;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.engine.zbuffer.DepthRenderer;
import rotationlab.math.Numerics;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.scene.Bounds;
import rotationlab.scene.CameraPose;
import rotationlab.scene.IntList;
import rotationlab.scene.SceneDefaults;

/**
 * Renders a top-down orthographic map. Walls are lines in their own colours, above pale fills for all other faces
 * ("floors"). The span rasterizer is used when sorting by height is sufficient, and the depth buffer otherwise.
 */
public final class MapRenderer {
    /** A polygon is a wall if the vertical component of its unit normal is below this. */
    private static final double MAX_WALL_NORMAL_Y = 0.1;

    /** With more polygons on the map, each is only a few pixels long, and antialiasing is not worth its cost. */
    private static final int MAX_ANTIALIASED_POLYGONS = 12_000;

    /** Up to this many sloping polygons, sorting by centre height is accurate enough. */
    private static final int MAX_SORTED_SLOPES = 24;

    /** A projection that includes depths 1 to 2, and maps x / z = 1 to the right edge of the image. */
    private static final SceneDefaults PROJECTION_DEFAULTS = new SceneDefaults(CameraPose.of(0, 0, 0, 0), 1, 0.5, 4, 0);

    private final BspTree tree;
    private final ConvexMesh mesh;
    private final MapViewport viewport;
    private final SpanRasterizer rasterizer;
    private final ScissorRectangle scissor;
    private final RotationMatrix rotation;
    private final double scale;
    private final double lineWidth;
    private final VertexBuffer pixelVertices = new VertexBuffer();
    private final IntList walls = new IntList();
    private final IntList floors = new IntList();
    private int slopeCount;

    public MapRenderer(BspTree tree, double stepLength, MapViewport viewport, SpanRasterizer rasterizer) {
        this.tree = tree;
        this.viewport = viewport;
        this.rasterizer = rasterizer;
        scissor = new ScissorRectangle(0, 0, rasterizer.getWidth(), rasterizer.getHeight());
        mesh = tree.getMesh();
        rotation = RotationMatrix.of(viewport.rotation());
        double pixelRatio = rasterizer.getWidth() / viewport.width();
        scale = viewport.scale() * pixelRatio;
        lineWidth = pixelRatio * Numerics.clamp(0.45 * stepLength * viewport.scale(), 0.6, 4);
    }

    /**
     * Draws the map. Edges blend with {@code backgroundColour} (0xRRGGBB), and pixels without a face are transparent.
     */
    public void drawMap(int backgroundColour) {
        tree.visitPolygonsInRegion(computeVisibleBounds(), polygon -> {
            double normalY = mesh.getAbsoluteNormalY(polygon);
            (normalY < MAX_WALL_NORMAL_Y ? walls : floors).add(polygon);
            slopeCount += normalY >= MAX_WALL_NORMAL_Y && normalY < 0.99999 ? 1 : 0;
        });
        if (slopeCount > MAX_SORTED_SLOPES || walls.size() + floors.size() > MAX_ANTIALIASED_POLYGONS) {
            drawWithDepthBuffer(backgroundColour);
        } else {
            drawAntialiased(backgroundColour);
        }
    }

    /** Returns world bounds that contain the visible area at any map rotation. */
    private Bounds computeVisibleBounds() {
        double radius = (Math.hypot(rasterizer.getWidth(), rasterizer.getHeight()) / 2 + lineWidth) / scale;
        Bounds sceneBounds = tree.getScene().getBounds();
        return new Bounds(
                new Vec3(
                        viewport.centre().x() - radius,
                        sceneBounds.min().y(),
                        viewport.centre().z() - radius),
                new Vec3(
                        viewport.centre().x() + radius,
                        sceneBounds.max().y(),
                        viewport.centre().z() + radius));
    }

    private void drawAntialiased(int backgroundColour) {
        rasterizer.beginFrame(scissor);
        for (int i = 0; i < walls.size(); i++) {
            loadWall(walls.get(i));
            pixelVertices.expandLineToQuad(lineWidth);
            rasterizer.fillPolygon(
                    pixelVertices, new PixelShader.FlatShader(computeWallColour(walls.get(i), backgroundColour)));
        }
        List<Integer> sortedFloors = new ArrayList<>();
        for (int i = 0; i < floors.size(); i++) {
            sortedFloors.add(floors.get(i));
        }
        // Front to back: the highest floor first, and at equal heights the higher face index.
        sortedFloors.sort((a, b) -> estimateCentreHeight(a) > estimateCentreHeight(b)
                ? -1
                : estimateCentreHeight(a) < estimateCentreHeight(b) ? 1 : mesh.getFace(b) - mesh.getFace(a));
        for (int floor : sortedFloors) {
            loadPolygon(floor);
            rasterizer.fillPolygon(
                    pixelVertices, new PixelShader.FlatShader(computeFloorColour(floor, backgroundColour)));
        }
        int[] rowColours = new int[rasterizer.getHeight()];
        Arrays.fill(rowColours, backgroundColour);
        rasterizer.finishFrame(rowColours, backgroundColour);
        int[] pixels = rasterizer.getPixels();
        int backgroundPixel = SpanRasterizer.toPixel(backgroundColour);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = pixels[i] == backgroundPixel ? 0 : pixels[i];
        }
    }

    private void drawWithDepthBuffer(int backgroundColour) {
        int[] pixels = rasterizer.getPixels();
        Arrays.fill(pixels, 0);
        if (floors.size() > 0) {
            DepthBuffer depthBuffer = rasterizer.getDepthBuffer();
            ViewParameters view = ViewParameters.of(
                    PROJECTION_DEFAULTS.startPose(),
                    RenderSettings.createDefaults(PROJECTION_DEFAULTS),
                    rasterizer.getWidth(),
                    rasterizer.getHeight());
            IntList primitives = findSourcePrimitives(floors);
            new DepthRenderer(tree, this::transformOrthographic, false, 1)
                    .drawPrimitives(primitives, primitives.size(), true, view, depthBuffer);
            int previousSideId = -1;
            int pixel = 0;
            for (int index = 0; index < pixels.length; index++) {
                if (depthBuffer.inverseDepths[index] > 0) {
                    pixel = depthBuffer.sideIds[index] == previousSideId
                            ? pixel
                            : SpanRasterizer.toPixel(
                                    computeFloorColour(depthBuffer.sideIds[index] / 2, backgroundColour));
                    previousSideId = depthBuffer.sideIds[index];
                    pixels[index] = pixel;
                }
            }
        }
        for (int i = 0; i < walls.size(); i++) {
            loadWall(walls.get(i));
            drawAliasedWall(SpanRasterizer.toPixel(computeWallColour(walls.get(i), backgroundColour)));
        }
    }

    /** Returns the distinct primitives from which {@code polygons} were split, in ascending order. */
    private IntList findSourcePrimitives(IntList polygons) {
        boolean[] included = new boolean[mesh.getPrimitiveCount()];
        for (int i = 0; i < polygons.size(); i++) {
            included[mesh.getPrimitive(polygons.get(i))] = true;
        }
        IntList primitives = new IntList();
        for (int primitive = 0; primitive < included.length; primitive++) {
            if (included[primitive]) {
                primitives.add(primitive);
            }
        }
        return primitives;
    }

    /** An orthographic view transform: x and y are premultiplied by the depth, which cancels the perspective divide. */
    private void transformOrthographic(VertexBuffer vertices) {
        Bounds sceneBounds = tree.getScene().getBounds();
        double sceneHeight =
                sceneBounds.getSize().y() > 0 ? sceneBounds.getSize().y() : 1;
        double halfWidth = rasterizer.getWidth() / 2.0;
        for (int i = 0; i < vertices.getVertexCount(); i++) {
            double depth = 1 + (sceneBounds.max().y() - vertices.getY(i)) / sceneHeight;
            double right = toPixelX(vertices.getX(i), vertices.getZ(i)) - halfWidth;
            double up = rasterizer.getHeight() / 2.0 - toPixelY(vertices.getX(i), vertices.getZ(i));
            vertices.setVertex(i, right / halfWidth * depth, up / halfWidth * depth, depth);
        }
    }

    /** Draws the segment from {@link #loadWall} without antialiasing, as one square per pixel along its major axis. */
    private void drawAliasedWall(int pixel) {
        double halfSize = Math.max(1, lineWidth) / 2;
        double startX = pixelVertices.getX(0);
        double startY = pixelVertices.getY(0);
        double dx = pixelVertices.getX(1) - startX;
        double dy = pixelVertices.getY(1) - startY;
        boolean xMajor = Math.abs(dx) >= Math.abs(dy);
        int majorStart = xMajor ? scissor.toColumn(startX) : scissor.toRow(startY);
        int majorEnd = xMajor ? scissor.toColumn(pixelVertices.getX(1)) : scissor.toRow(pixelVertices.getY(1));
        for (int major = Math.min(majorStart, majorEnd), lastMajor = Math.max(majorStart, majorEnd);
                major <= lastMajor;
                major++) {
            double fraction = xMajor ? (major - startX) / dx : (major - startY) / dy;
            fraction = fraction > 1 ? 1 : fraction > 0 ? fraction : 0;
            fillSquare(startX + fraction * dx, startY + fraction * dy, halfSize, pixel);
        }
    }

    private void fillSquare(double x, double y, double halfSize, int pixel) {
        int left = scissor.toColumn(x - halfSize);
        int right = scissor.toColumn(x + halfSize);
        for (int row = scissor.toRow(y - halfSize), endRow = scissor.toRow(y + halfSize); row < endRow; row++) {
            Arrays.fill(
                    rasterizer.getPixels(),
                    row * rasterizer.getWidth() + left,
                    row * rasterizer.getWidth() + right,
                    pixel);
        }
    }

    /** Loads a wall as a line segment: vertices 0 and 1 become its two vertices that are farthest apart on the map. */
    private void loadWall(int polygon) {
        loadPolygon(polygon);
        int firstEnd = findFarthestVertex(0);
        int secondEnd = findFarthestVertex(firstEnd);
        double x = pixelVertices.getX(secondEnd);
        double y = pixelVertices.getY(secondEnd);
        pixelVertices.setVertex(0, pixelVertices.getX(firstEnd), pixelVertices.getY(firstEnd), 0);
        pixelVertices.setVertex(1, x, y, 0);
    }

    private int findFarthestVertex(int vertex) {
        int farthest = vertex;
        double maxDistance = 0;
        for (int i = 0; i < pixelVertices.getVertexCount(); i++) {
            double distance = Math.abs(pixelVertices.getX(i) - pixelVertices.getX(vertex))
                    + Math.abs(pixelVertices.getY(i) - pixelVertices.getY(vertex));
            if (distance > maxDistance) {
                maxDistance = distance;
                farthest = i;
            }
        }
        return farthest;
    }

    private double estimateCentreHeight(int polygon) {
        int oppositeVertex = mesh.getVertex(polygon, mesh.getVertexCount(polygon) / 2);
        return (mesh.getCoordinate(mesh.getVertex(polygon, 0), 1) + mesh.getCoordinate(oppositeVertex, 1)) / 2;
    }

    /** Mixes in some of the inverted background colour, so that a face of the background's colour is still visible. */
    private int computeWallColour(int polygon, int backgroundColour) {
        return SpanRasterizer.mixColours(mesh.getColour(polygon), backgroundColour ^ 0xffffff, 45);
    }

    /** Mixes in more background colour the closer the polygon is to horizontal. */
    private int computeFloorColour(int polygon, int backgroundColour) {
        double normalY = mesh.getAbsoluteNormalY(polygon);
        return SpanRasterizer.mixColours(
                computeWallColour(polygon, backgroundColour), backgroundColour, (int) (160 * normalY * normalY));
    }

    private void loadPolygon(int polygon) {
        mesh.loadPolygon(polygon, pixelVertices);
        for (int vertex = 0; vertex < pixelVertices.getVertexCount(); vertex++) {
            double x = pixelVertices.getX(vertex);
            double z = pixelVertices.getZ(vertex);
            pixelVertices.setVertex(vertex, toPixelX(x, z), toPixelY(x, z), 0);
        }
    }

    private double toPixelX(double x, double z) {
        return rasterizer.getWidth() / 2.0
                + scale
                        * rotation.rotateX(
                                x - viewport.centre().x(), z - viewport.centre().z());
    }

    private double toPixelY(double x, double z) {
        return rasterizer.getHeight() / 2.0
                - scale
                        * rotation.rotateZ(
                                x - viewport.centre().x(), z - viewport.centre().z());
    }
}
