/**
 * Derives the lesson page's content from its state, without the browser. Start with {@link ExplanationView} for the
 * steps, {@link LessonFigure} for the figure, and {@link DragHandle} for dragging.
 */
package rotationlab.page.lesson.view;
