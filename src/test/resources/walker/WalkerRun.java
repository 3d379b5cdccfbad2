import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.File;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;

/** Opens the Java walker, presses two arrow keys, saves an image, and prints the camera and the vertices. */
public class WalkerRun {
    private static Walker walker;
    private static boolean hasRotated;

    public static void main(String[] args) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            walker = new Walker();
            walker.openWindow();
        });
        while (!hasRotated) {
            SwingUtilities.invokeAndWait(WalkerRun::pressArrowKeys);
            Thread.sleep(5);
        }
        BufferedImage image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
        SwingUtilities.invokeAndWait(() -> paintAndPrint(image));
        ImageIO.write(image, "png", new File("picture.png"));
        System.exit(0);
    }

    private static void pressArrowKeys() {
        for (int key : new int[] {KeyEvent.VK_UP, KeyEvent.VK_LEFT}) {
            walker.getKeyListeners()[0].keyPressed(new KeyEvent(walker, KeyEvent.KEY_PRESSED, 0, 0, key, ' '));
        }
        hasRotated = walker.eye.yaw() > 0.2;
    }

    private static void paintAndPrint(BufferedImage image) {
        walker.paint(image.getGraphics());
        System.out.println(walker.eye.x() + " " + walker.eye.y() + " " + walker.eye.z() + " " + walker.eye.yaw());
        for (Walker.Face face : Walker.ROOM) {
            for (Walker.Point vertex : Walker.clipAtNearPlane(walker.toViewSpace(face), Walker.NEAR_PLANE_Z)) {
                Point2D pixel = Walker.project(vertex, walker.getWidth(), walker.getHeight());
                System.out.println(pixel.getX() + " " + pixel.getY());
            }
        }
    }
}
