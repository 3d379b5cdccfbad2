/**
 * The lesson plans, as sequences of timed activities that each link to a prepared page state. Start with
 * {@link LessonPlan}.
 */
package rotationlab.lessonplan;
