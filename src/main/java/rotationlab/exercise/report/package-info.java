/**
 * A student's progress and final result, as virtual nodes and plain text. Start with {@link ResultReport}.
 */
package rotationlab.exercise.report;
