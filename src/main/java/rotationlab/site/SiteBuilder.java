package rotationlab.site;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rotationlab.text.Localizer;

/**
 * Makes each page of {@code src/main/webapp} one self-contained file, by replacing these comments:
 *
 * <ul>
 *   <li>{@code <!--#include FILE-->} with a piece of HTML;
 *   <li>{@code <!--#languages codes-->} with a JSON list of the languages;
 *   <li>{@code <!--#everyLanguage KEY-->} with a paragraph in each of them;
 *   <li>{@code <!--#style FILE…-->} with style sheets;
 *   <li>{@code <!--#text ID FILE-->} with an element that holds the file's text, for {@code Dom.carried} to read;
 *   <li>{@code <!--#page ID FILE-->} likewise, with another page as it is built;
 *   <li>{@code <!--#script FILE-->} with a script from the build;
 *   <li>{@code <!--#main FILE-->} with the messages that the page uses and the script that TeaVM compiled, which
 *       starts the page. It comes last in the body.
 * </ul>
 */
public final class SiteBuilder {
    private static final Pattern DIRECTIVE = Pattern.compile("<!--#(\\w+) (.+?)-->");

    /** Placeholder for the messages, which are selected once the rest of the page is expanded. */
    private static final String MESSAGES = "<!--messages-->";

    /** Makes Chrome compile every function in one pass, which starts a page sooner than lazy compilation. */
    private static final String EAGER_COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

    private final Path webapp;
    private final Path scripts;
    private final MessageFiles messages;

    private SiteBuilder(Path webapp, Path scripts) throws IOException {
        this.webapp = webapp;
        this.scripts = scripts;
        this.messages = MessageFiles.readDirectory(webapp.resolve("messages"));
    }

    /** Takes three directories: the webapp sources, the compiled scripts, and the output. */
    public static void main(String[] args) throws IOException {
        SiteBuilder builder = new SiteBuilder(Path.of(args[0]), Path.of(args[1]));
        Path site = Files.createDirectories(Path.of(args[2]));
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(builder.webapp, "*.html")) {
            for (Path page : pages) {
                Files.writeString(site.resolve(page.getFileName()), builder.buildPage(page));
            }
        }
    }

    private String expandDirectives(Path source) throws IOException {
        String unindented = Files.readString(source).replaceAll("(?m)^ +", "");
        Matcher directive = DIRECTIVE.matcher(unindented.replaceAll("(?s)<!-- .*?-->\n?", ""));
        StringBuilder html = new StringBuilder();
        while (directive.find()) {
            List<String> names = List.of(directive.group(2).trim().split(" +", -1));
            String content = switch (directive.group(1)) {
                case "include" -> expandDirectives(webapp.resolve(names.get(0)));
                case "style" -> createStyleElement(names);
                case "text" ->
                    createJsonElement(
                            names.get(0), MessageFiles.quoteJson(Files.readString(webapp.resolve(names.get(1)))));

                case "languages" ->
                    messages.getCodes().stream()
                            .map(MessageFiles::quoteJson)
                            .toList()
                            .toString();
                case "everyLanguage" -> renderInEveryLanguage(names.get(0));
                case "page" ->
                    createJsonElement(names.get(0), MessageFiles.quoteJson(buildPage(webapp.resolve(names.get(1)))));
                case "script" -> createScriptElement(Files.readString(scripts.resolve(names.get(0))));
                case "main" ->
                    MESSAGES
                            + createScriptElement(
                                    EAGER_COMPILE_HINT + Files.readString(scripts.resolve(names.get(0))) + "main();");
                default -> throw new IOException(source + " has an unknown " + directive.group());
            };
            directive.appendReplacement(html, Matcher.quoteReplacement(content));
        }
        return directive.appendTail(html).toString();
    }

    /** Escapes the two sequences that would end a script element early, even inside a string literal. */
    private static String createScriptElement(String code) {
        return "<script>" + code.replace("</script", "<\\/script").replace("<!--", "\\x3c!--") + "</script>";
    }

    /** A whole page. It has just the messages that it names. */
    private String buildPage(Path source) throws IOException {
        String html = expandDirectives(source);
        if (html.contains(" data-written")) {
            html = LessonPrerenderer.renderInto(
                    html, new Localizer("en", messages.getEnglish()::get, new JvmDecimalConverter()));
            html = appendVariantScript(html);
        }
        Set<String> keys = new TreeSet<>(Set.of("language.name"));
        messages.findKeyPatterns(html).forEach(name -> keys.addAll(messages.expandKeyPattern(name)));
        return html.replace(MESSAGES, createJsonElement("messages", messages.toJson(keys)))
                + Licences.buildComment(html, webapp.resolve("notices"));
    }

    /** Adds the script that converts the prerendered text to a variant of English, before the page's script loads. */
    private String appendVariantScript(String html) throws IOException {
        int mainEnd = html.indexOf("</main>") + "</main>".length();
        String words = messages.findVariantWordsAsJson(html.substring(html.indexOf("<main"), mainEnd));
        String script = expandDirectives(webapp.resolve("parts/variant.html")).replace("VARIANT_WORDS", words);
        return html.substring(0, mainEnd) + script + html.substring(mainEnd);
    }

    /** For a notice that is shown when no script can select a language. */
    private String renderInEveryLanguage(String key) {
        StringBuilder html = new StringBuilder();
        messages.languages()
                .forEach((code, texts) -> html.append("<p lang=\"" + code + "\">" + texts.get(key) + "</p>"));
        return html.toString();
    }

    private static String createJsonElement(String id, String json) {
        return "<script type=\"application/json\" id=\"" + id + "\">" + json + "</script>";
    }

    private String createStyleElement(List<String> files) throws IOException {
        StringBuilder css = new StringBuilder();
        for (String file : files) {
            css.append(Files.readString(webapp.resolve(file)));
        }
        String compact = css.toString()
                .replaceAll("(?s)/\\*.*?\\*/", "")
                .replaceAll("\\s*([{};])\\s*", "$1")
                .replace(";}", "}");
        return "<style>" + compact + "</style>";
    }
}
