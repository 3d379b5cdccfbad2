/**
 * Explains how the pipeline transforms one vertex to a pixel. Start with {@link VertexTraceEquations}; {@link
 * VertexTraceSteps} adds text and diagrams, and {@link VertexOverlay} annotates the view and the map.
 */
package rotationlab.page.world.view.vertex;
