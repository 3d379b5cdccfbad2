/**
 * Assignments, submissions, their scores and their encoding in URLs. Start with {@link Assignment};
 * {@link PracticeState} holds a student's progress through one.
 */
package rotationlab.exercise.assignment;
