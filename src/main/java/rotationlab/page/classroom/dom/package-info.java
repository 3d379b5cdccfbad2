/** Events and rendering of class.html. Start with {@link ClassPage}. */
package rotationlab.page.classroom.dom;
