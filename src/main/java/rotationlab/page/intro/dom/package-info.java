/** The entry point of intro.html, with its answer fields and the game's canvas. */
package rotationlab.page.intro.dom;
