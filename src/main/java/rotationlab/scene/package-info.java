/**
 * The scene model: an indexed polygon mesh, the built-in scenes, triangulation, collision detection, and fitting the
 * camera to a scene. Start with {@code Scene}, then {@code EarClipper} and {@code CollisionResolver}.
 */
package rotationlab.scene;
