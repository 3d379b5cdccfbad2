/**
 * The output of the scene editor: {@link EditorOverlay} draws the selection and the drag in progress, and {@link
 * FaceTable} renders and parses the rows of the face table.
 */
package rotationlab.page.world.view.edit;
