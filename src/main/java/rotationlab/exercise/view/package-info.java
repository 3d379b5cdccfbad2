/**
 * The statements, figures, hints and feedback of a task, as display lists and virtual nodes. Start with
 * {@link TaskTextFormatter} for text and {@link TaskFigure} for figures.
 */
package rotationlab.exercise.view;
