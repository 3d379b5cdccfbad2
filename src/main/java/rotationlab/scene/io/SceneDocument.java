package rotationlab.scene.io;

import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/** The contents of a scene file or URL: the mesh, and the default camera pose and settings for viewing it. */
public record SceneDocument(Scene scene, SceneDefaults defaults) {
    /** Counts the faces with at least three vertices, which excludes line segments. */
    public int countPolygons() {
        int count = 0;
        for (int face = 0; face < scene.getFaceCount(); face++) {
            count += scene.getFaceVertexCount(face) > 2 ? 1 : 0;
        }
        return count;
    }
}
