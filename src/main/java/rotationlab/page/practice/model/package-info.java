/**
 * The practice page's URL format and its advice after a result. Start with {@link PracticeUrlCodec}; the state itself
 * is {@link rotationlab.exercise.assignment.PracticeState}.
 */
package rotationlab.page.practice.model;
