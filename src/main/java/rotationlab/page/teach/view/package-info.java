/**
 * Renders the lesson plans and mistake tables of the teacher's page as virtual DOM nodes. Start with
 * {@link TeacherNotesView}.
 */
package rotationlab.page.teach.view;
