package rotationlab.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltPagesTest {
    /** One careless call can pull in a library of 20 to 90 kB. Raise a limit only for something that is worth it. */
    @ParameterizedTest
    @CsvSource({"index, 122", "intro, 104", "practice, 145", "world, 245", "code, 285", "class, 325", "teach, 92"})
    void gzippedPageIsWithinItsSizeLimit(String page, int kilobytes) throws IOException {
        String html = Files.readString(Path.of("target/site", page + ".html"));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(html.getBytes(UTF_8));
        }
        assertTrue(bytes.size() <= kilobytes * 1000, bytes.size() + " bytes");
    }

    @ParameterizedTest
    @CsvSource({
        "index, TeaVM",
        "practice, TeaVM",
        "teach, TeaVM",
        "world, TeaVM FastCSV",
        "code, TeaVM CodeMirror",
        "class, TeaVM JZlib"
    })
    void pageEndsWithTheLicencesOfItsLibraries(String page, String libraries) throws IOException {
        String html = Files.readString(Path.of("target/site", page + ".html"));
        String notices = html.substring(html.lastIndexOf("</html>"));
        assertEquals(
                libraries,
                Stream.of("TeaVM", "FastCSV", "JZlib", "CodeMirror")
                        .filter(notices::contains)
                        .collect(Collectors.joining(" ")));
        assertTrue(notices.contains("END OF TERMS AND CONDITIONS"));
    }
}
