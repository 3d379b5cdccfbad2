/** Thin bindings to the DOM, canvas, URLs, files and session storage. Start with {@link Dom} and {@link DomPatcher}. */
package rotationlab.browser.dom;
