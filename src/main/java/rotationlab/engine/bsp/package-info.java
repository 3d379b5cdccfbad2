/**
 * A lazily built binary space partitioning (BSP) tree, which orders polygons from front to back and answers range
 * queries. Start with {@link rotationlab.engine.bsp.BspTree}.
 */
package rotationlab.engine.bsp;
