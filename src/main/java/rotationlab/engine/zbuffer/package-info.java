/**
 * The depth-buffer (z-buffer) render path: culling, scanline and line rasterization, and deferred shading. Start with
 * {@link rotationlab.engine.zbuffer.ScanlineRasterizer}.
 */
package rotationlab.engine.zbuffer;
