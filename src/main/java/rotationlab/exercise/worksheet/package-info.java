/**
 * Printable worksheets and their answer keys. Start with {@link Worksheets}.
 */
package rotationlab.exercise.worksheet;
