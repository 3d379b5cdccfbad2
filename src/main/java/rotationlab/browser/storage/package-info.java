/** Autosave to IndexedDB, and the "My work" dialog. Start with {@link AutosaveController}. */
package rotationlab.browser.storage;
