/**
 * Encodes a small scene as a URL parameter. {@code SceneUrlCodec} documents the versioned format.
 */
package rotationlab.scene.io.url;
