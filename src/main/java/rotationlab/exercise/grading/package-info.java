/**
 * Grading of a student's responses, with follow-through and mistake detection. Start with {@link AnswerGrader};
 * {@link Attempt} records the responses and hints of one task.
 */
package rotationlab.exercise.grading;
