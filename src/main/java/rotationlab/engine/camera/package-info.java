/**
 * The view transform, perspective projection and fog, and the settings that control them. Start with
 * {@link rotationlab.engine.camera.Camera}, then {@link rotationlab.engine.camera.Projection}.
 */
package rotationlab.engine.camera;
