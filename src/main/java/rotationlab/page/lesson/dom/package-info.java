/** Events and rendering of index.html. Start with {@link LessonPage}. */
package rotationlab.page.lesson.dom;
