/**
 * The software renderer: turns a scene, a camera pose and render settings into pixels. Start with
 * {@link rotationlab.engine.ReferenceRasterizer}, the depth buffer algorithm in its simplest form. Then read
 * {@link rotationlab.engine.RenderPipeline}, which chooses between two optimised render paths for each frame.
 */
package rotationlab.engine;
