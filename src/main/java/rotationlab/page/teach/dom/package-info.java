/** The entry point of teach.html. */
package rotationlab.page.teach.dom;
