package rotationlab.exercise.worksheet;

import java.util.List;
import rotationlab.display.Axes;
import rotationlab.exercise.task.Task;

/**
 * The printed tasks of one student.
 *
 * @param label distinguishes it from other variants, such as "Variant 3"; may be ""
 */
public record WorksheetVariant(String title, String label, List<Task> tasks, boolean inSteps, Axes axes) {}
