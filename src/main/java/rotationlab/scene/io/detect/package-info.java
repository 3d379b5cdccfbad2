/**
 * Selects the reader for a file or pasted text, in {@code SceneFormatDetector}. It depends on the CSV and OBJ
 * packages, so that {@code scene.io} does not.
 */
package rotationlab.scene.io.detect;
