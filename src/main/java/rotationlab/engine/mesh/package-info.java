/**
 * Converts a scene's faces to planar convex polygons, by triangulation where necessary, and computes their flat
 * shading. Start with {@link rotationlab.engine.mesh.ConvexMesh}.
 */
package rotationlab.engine.mesh;
