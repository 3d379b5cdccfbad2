/**
 * Renders the class page's section list, gradebook and import report as virtual nodes. Start with
 * {@link GradebookView}.
 */
package rotationlab.page.classroom.view;
