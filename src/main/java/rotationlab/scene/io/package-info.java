/**
 * What the scene file formats share: incremental reading and writing, size limits, colours and tokenizing. Start with
 * {@code SceneReader}. Each format has a subpackage, and {@code detect} selects the reader for a file.
 */
package rotationlab.scene.io;
