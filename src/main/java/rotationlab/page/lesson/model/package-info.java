/**
 * The immutable state of the lesson page, and its serialization as URL parameters. Start with {@link LessonState}.
 */
package rotationlab.page.lesson.model;
