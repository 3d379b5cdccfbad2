import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A room to walk in with the arrow keys. With Java 17 or later, run it as: java Walker.java */
public class Walker extends JPanel {
    /** x is right, y is up and z is forward. */
    record Point(double x, double y, double z) {}

    /** A position, and a yaw in radians to the left of +z. */
    record Camera(double x, double y, double z, double yaw) {}

    record Face(Color colour, List<Point> vertices) {}

    static final Color SKY_COLOUR = new Color(0x121826);
    static final double NEAR_PLANE_Z = 1;
    static final double FOG_DISTANCE = 800;
    static final double UNITS_PER_SECOND = 160;
    static final double RADIANS_PER_SECOND = 1.5;
    static final List<Face> ROOM = List.of(
            createWall(0x3fc59a, -45, 70, -85, 115, 120),
            createWall(0x3fc59a, -45, 70, -15, 120, 120),
            createWall(0x3fc59a, -85, 115, -15, 120, 120),
            createFace(0xf2d868, new Point(25, 0, 180), new Point(100, 0, 135), new Point(85, 105, 185)),
            createWall(0xf0a04b, -160, -160, -160, 260, 130),
            createWall(0x58a6f0, 160, -160, 160, 260, 130),
            createWall(0xe060b0, -160, 260, 160, 260, 130));

    final Set<Integer> pressedKeys = new HashSet<>();
    Camera eye = new Camera(0, 50, -100, 0);
    long previousNanoTime = System.nanoTime();

    static Face createFace(int colour, Point... vertices) {
        return new Face(new Color(colour), List.of(vertices));
    }

    /** A vertical rectangle that stands on the floor from (x1, z1) to (x2, z2). */
    static Face createWall(int colour, double x1, double z1, double x2, double z2, double height) {
        return createFace(
                colour,
                new Point(x1, 0, z1),
                new Point(x2, 0, z2),
                new Point(x2, height, z2),
                new Point(x1, height, z1));
    }

    /** Perspective projection: dividing by the depth p.z makes distant things smaller. */
    static Point2D project(Point p, double width, double height) {
        double halfWidth = width / 2;
        return new Point2D.Double(halfWidth + halfWidth * p.x / p.z, height / 2 - halfWidth * p.y / p.z);
    }

    /** Translation: the point p relative to eye, which is the camera. */
    static Point fromEye(Point p, Camera eye) {
        return new Point(p.x - eye.x, p.y - eye.y, p.z - eye.z);
    }

    /** Rotation of p about the y axis by angle, in radians, anticlockwise seen from above. */
    static Point turn(Point p, double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        return new Point(p.x * cos - p.z * sin, p.y, p.x * sin + p.z * cos);
    }

    /** The camera after a step of length stride in the direction that it faces. */
    static Camera walk(Camera eye, double stride) {
        Point step = turn(new Point(0, 0, stride), eye.yaw);
        return new Camera(eye.x + step.x, eye.y, eye.z + step.z, eye.yaw);
    }

    /** Linear interpolation: the point where the edge from a to b crosses the plane z = near. */
    static Point cut(Point a, Point b, double near) {
        double t = (near - a.z) / (b.z - a.z);
        return new Point(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), near);
    }

    /** The key for depth sorting: the mean z of the vertices, larger for a farther face. */
    static double depth(List<Point> corners) {
        return corners.stream().mapToDouble(Point::z).sum() / corners.size();
    }

    /** Linear fog: the brightness falls from 1 at the camera to 0 at z = reach. */
    static double light(double z, double reach) {
        return Math.max(0, Math.min(1, 1 - z / reach));
    }

    /** The view transformation: when the camera rotates left, the world rotates right. */
    List<Point> toViewSpace(Face face) {
        return face.vertices.stream().map(p -> turn(fromEye(p, eye), -eye.yaw)).toList();
    }

    /** Clipping at the near plane (Sutherland-Hodgman): the part of a face where z >= near. */
    static List<Point> clipAtNearPlane(List<Point> vertices, double near) {
        List<Point> clipped = new ArrayList<>();
        for (int i = 0; i < vertices.size(); i++) {
            Point a = vertices.get(i);
            Point b = vertices.get((i + 1) % vertices.size());
            if (a.z >= near) {
                clipped.add(a);
            }
            if ((a.z >= near) != (b.z >= near)) {
                clipped.add(cut(a, b, near));
            }
        }
        return clipped;
    }

    /** Mixes a colour with the background: brightness 1 gives the colour, and 0 gives SKY_COLOUR. */
    static Color mixWithSky(Color colour, double brightness) {
        return new Color(
                (int) (SKY_COLOUR.getRed() + brightness * (colour.getRed() - SKY_COLOUR.getRed())),
                (int) (SKY_COLOUR.getGreen() + brightness * (colour.getGreen() - SKY_COLOUR.getGreen())),
                (int) (SKY_COLOUR.getBlue() + brightness * (colour.getBlue() - SKY_COLOUR.getBlue())));
    }

    /** Fills and outlines one face, with the brightness at the middle of its depth range. */
    void drawFace(Graphics2D context, Color colour, List<Point> vertices) {
        Path2D outline = new Path2D.Double();
        for (Point vertex : vertices) {
            Point2D pixel = project(vertex, getWidth(), getHeight());
            if (outline.getCurrentPoint() == null) {
                outline.moveTo(pixel.getX(), pixel.getY());
            } else {
                outline.lineTo(pixel.getX(), pixel.getY());
            }
        }
        outline.closePath();
        var depths = vertices.stream().mapToDouble(Point::z).summaryStatistics();
        double brightness = light((depths.getMin() + depths.getMax()) / 2, FOG_DISTANCE);
        context.setColor(mixWithSky(colour, brightness));
        context.fill(outline);
        context.setColor(mixWithSky(colour, 0.7 * brightness));
        context.draw(outline);
    }

    /** Depth sorting (the painter's algorithm): draws the faces from far to near. */
    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D context = (Graphics2D) graphics;
        context.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        context.setColor(SKY_COLOUR);
        context.fillRect(0, 0, getWidth(), getHeight());
        context.setColor(new Color(0x252d3f));
        context.fillRect(0, getHeight() / 2, getWidth(), getHeight());
        List<Face> faces = new ArrayList<>(ROOM);
        faces.sort(Comparator.comparingDouble(face -> -depth(toViewSpace(face))));
        for (Face face : faces) {
            List<Point> clipped = clipAtNearPlane(toViewSpace(face), NEAR_PLANE_Z);
            if (!clipped.isEmpty()) {
                drawFace(context, face.colour, clipped);
            }
        }
    }

    /** 1 if the key is pressed, and 0 if it is not. */
    int getKeyState(int key) {
        return pressedKeys.contains(key) ? 1 : 0;
    }

    /** Rotates and moves the camera by the time since the previous frame, at most 0.1 s, and repaints. */
    void updateFrame() {
        long now = System.nanoTime();
        double seconds = Math.min((now - previousNanoTime) / 1e9, 0.1);
        previousNanoTime = now;
        int yawDirection = getKeyState(KeyEvent.VK_LEFT) - getKeyState(KeyEvent.VK_RIGHT);
        int walkDirection = getKeyState(KeyEvent.VK_UP) - getKeyState(KeyEvent.VK_DOWN);
        double yaw = eye.yaw + yawDirection * RADIANS_PER_SECOND * seconds;
        eye = walk(new Camera(eye.x, eye.y, eye.z, yaw), walkDirection * UNITS_PER_SECOND * seconds);
        repaint();
    }

    void openWindow() {
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                pressedKeys.add(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                pressedKeys.remove(event.getKeyCode());
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                pressedKeys.clear();
            }
        });
        setFocusable(true);
        setPreferredSize(new Dimension(800, 600));
        JFrame window = new JFrame("Walker");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.add(this);
        window.pack();
        window.setVisible(true);
        new Timer(16, event -> updateFrame()).start();
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new Walker().openWindow());
    }
}
