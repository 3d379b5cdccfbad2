/**
 * Rotation Lab. docs/architecture.md describes the packages. Where the main techniques are implemented:
 *
 * <ul>
 *   <li>Rotation of a point: {@link rotationlab.math.Rotation}
 *   <li>Clipping at the near plane: {@link rotationlab.engine.raster.VertexBuffer#clipToDepthRange}
 *   <li>Depth sorting, the painter's algorithm: {@link rotationlab.engine.DepthSorter}
 *   <li>Rasterization with a depth buffer: {@link rotationlab.engine.ReferenceRasterizer}
 *   <li>Triangulation: {@link rotationlab.scene.EarClipper}
 *   <li>Grading of an answer: {@link rotationlab.exercise.grading.AnswerGrader}
 *   <li>Autosave: {@link rotationlab.browser.storage.AutosaveController}
 * </ul>
 */
package rotationlab;
