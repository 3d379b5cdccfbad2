/**
 * Scene edits as deltas, undo and redo, and the format in which autosave stores them. Start with {@code EditLog},
 * then {@code Edit} and {@code SavedScene}.
 */
package rotationlab.scene.history;
