package rotationlab.engine;

import java.util.List;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;

/** A test oracle that shares no code with the engine: it intersects the ray through a pixel with every face. */
public record RayCaster(List<Face> faces, CameraPose pose, RenderSettings settings, int width, int height) {
    /** The face is −1 if the ray hits nothing. */
    public record Hit(int face, double depth) {}

    /** The direction from the camera through a pixel, scaled to a depth of 1. */
    Vec3 computeRayDirection(double pixelX, double pixelY) {
        double right = (pixelX / width - settings.get(RenderSetting.CENTRE_X)) / settings.get(RenderSetting.ZOOM_X);
        double up =
                (settings.get(RenderSetting.CENTRE_Y) * height - pixelY) / width / settings.get(RenderSetting.ZOOM_Y);
        double yaw = Math.toRadians(pose.yaw().degrees());
        double pitch = Math.toRadians(pose.pitch().degrees());
        Vec3 forward = new Vec3(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
        Vec3 rightAxis = new Vec3(Math.cos(yaw), 0, Math.sin(yaw));
        return forward.plus(rightAxis.times(right))
                .plus(forward.cross(rightAxis).times(up));
    }

    public Hit castRay(double pixelX, double pixelY) {
        Vec3 ray = computeRayDirection(pixelX, pixelY);
        Hit nearest = new Hit(-1, settings.get(RenderSetting.FAR_DISTANCE));
        for (int face = 0; face < faces.size(); face++) {
            List<Vec3> vertices = faces.get(face).vertices();
            for (int i = 2; i < vertices.size(); i++) {
                double depth = intersectTriangle(ray, vertices.get(0), vertices.get(i - 1), vertices.get(i));
                // In a tie the later face lies on top.
                if (depth >= settings.get(RenderSetting.NEAR_DISTANCE) && depth <= nearest.depth * (1 + 1e-9)) {
                    nearest = new Hit(face, depth);
                }
            }
        }
        return nearest;
    }

    /** Whether all rays through a pixel and a small margin around it hit the same face. */
    public boolean isAwayFromEdges(int x, int y) {
        int face = castRay(x + 0.5, y + 0.5).face;
        for (int dx = -3; dx <= 11; dx++) {
            for (int dy = -2; dy <= 10; dy++) {
                if (castRay(x + dx / 8.0, y + dy / 8.0).face != face) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Möller–Trumbore intersection. The ray has a depth of 1, so its parameter is the depth; NaN for a miss. */
    private double intersectTriangle(Vec3 ray, Vec3 a, Vec3 b, Vec3 c) {
        Vec3 ab = b.minus(a);
        Vec3 ac = c.minus(a);
        Vec3 toCamera = pose.position().minus(a);
        double determinant = ab.dot(ray.cross(ac));
        double u = toCamera.dot(ray.cross(ac)) / determinant;
        double v = ray.dot(toCamera.cross(ab)) / determinant;
        boolean nonDegenerate = Math.abs(determinant) > 1e-11 * ab.length() * ac.length();
        return nonDegenerate && u >= 0 && v >= 0 && u + v <= 1 ? ac.dot(toCamera.cross(ab)) / determinant : Double.NaN;
    }
}
