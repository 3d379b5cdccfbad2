/** The browser platform layer, which knows no page. Only this package and {@code page.*.dom} use TeaVM. */
package rotationlab.browser;
