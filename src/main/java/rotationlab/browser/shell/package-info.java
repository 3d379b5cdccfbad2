/**
 * What every page runs in: the header, URL, language, notifications and render loop. Start with {@link AppShell} and
 * {@link Store}.
 */
package rotationlab.browser.shell;
