/** Renders the introduction's text, figures and 3D game from an {@code IntroState}. */
package rotationlab.page.intro.view;
