package rotationlab.browser;

import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Finds the external programs that tests run. If one is missing, the test is skipped, or fails if the environment
 * variable {@code CI} is set.
 */
public final class ExecutableLocator {
    private ExecutableLocator() {}

    /** Returns the path of the first of {@code names} that is on PATH. */
    public static Path findExecutable(String... names) {
        for (String name : names) {
            for (String directory : System.getenv("PATH").split(File.pathSeparator, -1)) {
                for (String fileName : new String[] {name, name + ".exe"}) {
                    if (Files.isExecutable(Path.of(directory, fileName))) {
                        return Path.of(directory, fileName);
                    }
                }
            }
        }
        return skipOrFail("No such executable on PATH: " + String.join(", ", names));
    }

    public static void requirePrecondition(boolean isSatisfied, String reason) {
        if (!isSatisfied) {
            skipOrFail(reason);
        }
    }

    private static Path skipOrFail(String reason) {
        assertNull(System.getenv("CI"), reason);
        return abort(reason);
    }
}
