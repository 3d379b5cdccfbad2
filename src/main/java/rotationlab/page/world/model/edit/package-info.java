/**
 * The scene editor's state and actions: undo history, map gestures, hit testing and wall geometry. Start with {@link
 * rotationlab.page.world.model.edit.EditorState}.
 */
package rotationlab.page.world.model.edit;
