/** Pointer and keyboard listeners that several pages share: drags, held buttons and presenter keys. */
package rotationlab.browser.input;
