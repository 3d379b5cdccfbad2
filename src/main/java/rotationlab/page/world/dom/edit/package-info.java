/**
 * The scene editor's controls: drawing on the map, the tool buttons and the face table. Start with {@link
 * rotationlab.page.world.dom.edit.EditorController}, through which they all dispatch actions.
 */
package rotationlab.page.world.dom.edit;
