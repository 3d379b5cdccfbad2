/**
 * Build-time code, which runs on the JVM: the page builder, prerendering, TeaVM transformers and the local server.
 * Start with {@link SiteBuilder}.
 */
package rotationlab.site;
