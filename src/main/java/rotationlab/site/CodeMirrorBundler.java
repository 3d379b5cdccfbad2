package rotationlab.site;

import com.google.javascript.jscomp.CheckLevel;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DiagnosticGroups;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** Joins CodeMirror's modules, which Maven fetches as WebJars, into one script, and minifies it with Closure Compiler. */
public final class CodeMirrorBundler {
    /** A CommonJS module: the name by which it is required, its WebJar, and its file there. */
    private record Library(String name, String artifact, String file) {}

    private static final String DEFAULT_MODULE_FILE = "dist/index.cjs";

    /** Each comes after those that it requires. */
    private static final List<Library> CODE_MIRROR = List.of(
            new Library("@marijn/find-cluster-break", "marijn__find-cluster-break", DEFAULT_MODULE_FILE),
            new Library("@codemirror/state", "codemirror__state", DEFAULT_MODULE_FILE),
            new Library("style-mod", "style-mod", "dist/style-mod.cjs"),
            new Library("w3c-keyname", "w3c-keyname", "index.cjs"),
            new Library("crelt", "crelt", DEFAULT_MODULE_FILE),
            new Library("@codemirror/view", "codemirror__view", DEFAULT_MODULE_FILE),
            new Library("@lezer/common", "lezer__common", DEFAULT_MODULE_FILE),
            new Library("@lezer/highlight", "lezer__highlight", DEFAULT_MODULE_FILE),
            new Library("@codemirror/language", "codemirror__language", DEFAULT_MODULE_FILE),
            new Library("@codemirror/commands", "codemirror__commands", DEFAULT_MODULE_FILE),
            new Library("@codemirror/legacy-modes", "codemirror__legacy-modes", "mode/javascript.cjs"));

    private CodeMirrorBundler() {}

    /** Takes the path of the script to write. */
    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), minifyScript(concatenateModules()));
    }

    /** A script that leaves each module's exports in the global {@code webJars}, under the module's name. */
    private static String concatenateModules() throws IOException {
        StringBuilder script = new StringBuilder("var webJars={};\n");
        for (Library library : CODE_MIRROR) {
            script.append("webJars['%s']=((module,exports,require)=>{\n%s\nreturn module.exports??exports})"
                            .formatted(library.name, readSource(library)))
                    .append("({},{},name=>webJars[name]);\n");
        }
        return script.toString();
    }

    /** SIMPLE mode renames only local variables, so the modules' exports keep their names. */
    private static String minifyScript(String script) throws IOException {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        // CodeMirror's doc comments are prose, not Closure type annotations.
        options.setWarningLevel(DiagnosticGroups.MISPLACED_TYPE_ANNOTATION, CheckLevel.OFF);
        options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
        Compiler compiler = new Compiler(System.err);
        compiler.disableThreads();
        if (!compiler.compile(List.of(), List.of(SourceFile.fromCode("codemirror.js", script)), options).success) {
            throw new IOException("Closure Compiler rejected CodeMirror: " + compiler.getErrors());
        }
        return compiler.toSource();
    }

    private static String readSource(Library library) throws IOException {
        Properties pom = new Properties();
        try (InputStream in = openResource("maven/org.webjars.npm/" + library.artifact + "/pom.properties")) {
            pom.load(in);
        }
        String directory = "resources/webjars/" + library.artifact + "/" + pom.getProperty("version");
        try (InputStream in = openResource(directory + "/" + library.file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static InputStream openResource(String path) throws IOException {
        InputStream in = CodeMirrorBundler.class.getResourceAsStream("/META-INF/" + path);
        if (in == null) {
            throw new FileNotFoundException(path + " is not on the class path");
        }
        return in;
    }
}
