package rotationlab.exercise.scorm;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.text.Localizer;

/** Exports an assignment as a SCORM 1.2 package: a manifest, and the practice page with the assignment embedded. */
public final class ScormPackage {
    /** The token is embedded in this attribute, not in the URL, because Moodle appends its own query string. */
    private static final String TOKEN_ATTRIBUTE_PREFIX = "id=\"packaged-set\" content=\"";

    /** It has no mastery score, which would make the LMS record an incomplete attempt as failed. */
    private static final String MANIFEST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <manifest identifier="rotation-lab" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
                xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
              <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
              <organizations default="course">
                <organization identifier="course">
                  <title>TITLE</title>
                  <item identifier="set" identifierref="page"><title>TITLE</title></item>
                </organization>
              </organizations>
              <resources>
                <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="practice.html">
                  <file href="practice.html"/>
                </resource>
              </resources>
            </manifest>
            """;

    private ScormPackage() {}

    /**
     * Creates the ZIP archive.
     *
     * @param pageHtml the content of the built practice.html
     */
    public static byte[] createZip(Assignment assignment, String pageHtml, Localizer localizer) {
        int tokenIndex = pageHtml.indexOf(TOKEN_ATTRIBUTE_PREFIX) + TOKEN_ATTRIBUTE_PREFIX.length();
        String packagedHtml = pageHtml.substring(0, tokenIndex)
                + AssignmentSerializer.encodeToken(assignment, localizer.getDecimalConverter())
                + pageHtml.substring(tokenIndex);
        String title = "Rotation Lab: "
                + assignment
                        .getName()
                        .formatWith(localizer)
                        .replace("&", "&amp;")
                        .replace("<", "&lt;");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            addEntry(zip, "imsmanifest.xml", MANIFEST.replace("TITLE", title));
            addEntry(zip, "practice.html", packagedHtml);
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
        return bytes.toByteArray();
    }

    private static void addEntry(ZipOutputStream zip, String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(text.getBytes(StandardCharsets.UTF_8));
        zip.closeEntry();
    }
}
