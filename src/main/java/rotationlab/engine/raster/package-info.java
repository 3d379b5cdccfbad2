/**
 * Buffers and low-level rasterization: polygon clipping in {@link rotationlab.engine.raster.VertexBuffer}, the depth
 * buffer with hierarchical z, and the span buffer behind {@link rotationlab.engine.raster.SpanRasterizer}.
 */
package rotationlab.engine.raster;
