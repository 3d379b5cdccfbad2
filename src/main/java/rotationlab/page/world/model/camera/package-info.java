/**
 * The state of the 3D view and the map, and the controls that move the camera. Start with {@link WorldState}; {@link
 * WalkControls} and {@link OrbitControls} change its pose, and {@link RenderJob} passes it to the engine.
 */
package rotationlab.page.world.model.camera;
