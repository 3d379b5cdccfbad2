/** The parts of the practice page that no other page shows, as virtual DOM nodes. */
package rotationlab.page.practice.view;
