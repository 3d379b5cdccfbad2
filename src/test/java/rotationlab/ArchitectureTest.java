package rotationlab;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
    /** Everything that is compiled to JavaScript: the site package runs only on the JVM, during the build. */
    private static final JavaClasses COMPILED = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/rotationlab/site/"))
            .importPackages("rotationlab");

    /** Each of these gives another result under TeaVM than in the tests on the JVM. */
    private static final Set<String> DIFFERENT_UNDER_TEAVM = Set.of(
            "java.lang.Math.round(double)",
            "java.lang.Math.round(float)",
            "java.lang.Math.rint(double)",
            "java.lang.Math.log10(double)",
            "java.util.Random.nextInt(int)",
            "java.util.Collections.shuffle(java.util.List)",
            "java.util.Collections.shuffle(java.util.List, java.util.Random)");

    private static final ArchRule NO_CYCLES =
            slices().matching("rotationlab.(**)").should().beFreeOfCycles();

    private static final ArchRule INDEPENDENT_PAGES =
            slices().matching("rotationlab.page.(*)..").should().notDependOnEachOther();

    private static final ArchRule MODEL_WITHOUT_VIEW = noClasses()
            .that()
            .resideInAPackage("rotationlab.page.*.model..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("rotationlab.page.*.view..", "rotationlab.page.*.dom..", "rotationlab.browser..");

    private static final ArchRule VIEW_WITHOUT_DOM = noClasses()
            .that()
            .resideInAPackage("rotationlab.page.*.view..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("rotationlab.page.*.dom..", "rotationlab.browser..");

    private static final ArchRule UNIQUE_SIMPLE_NAMES = classes()
            .that()
            .areNotAnonymousClasses()
            .and()
            .doNotHaveSimpleName("package-info")
            .should(requireUniqueSimpleName());

    private static final ArchRule TEAVM_IN_BROWSER = noClasses()
            .that()
            .resideOutsideOfPackages("rotationlab.browser..", "rotationlab.page.*.dom..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("org.teavm..");

    private static final ArchRule SAME_UNDER_TEAVM = noClasses()
            .should()
            .accessTargetWhere(DescribedPredicate.describe(
                    "the result differs under TeaVM",
                    access -> DIFFERENT_UNDER_TEAVM.contains(access.getTarget().getFullName())));

    private static final ArchRule NO_HASH_ORDER = noClasses()
            .should()
            .accessTargetWhere(DescribedPredicate.describe(
                    "it goes through a map or a set, whose order differs under TeaVM",
                    ArchitectureTest::isHashIteration));

    private static final ArchRule NO_FLOAT_OR_LONG = noFields()
            .that()
            .areNotStatic()
            .should()
            .haveRawType(float.class)
            .orShould()
            .haveRawType(long.class)
            .because("under TeaVM a float has 64 bits, and a long is a slow BigInt");

    private static final ArchRule NO_HEAVY_LIBRARY = noClasses()
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.text..", "java.math..", "java.util.regex..")
            .orShould()
            .callMethod(String.class, "format", String.class, Object[].class)
            .orShould()
            .callMethod(String.class, "formatted", Object[].class)
            .orShould()
            .callMethod(String.class, "split", String.class, int.class)
            .orShould()
            .callMethod(Double.class, "parseDouble", String.class)
            .because("each adds 19 to 88 kB, gzipped, to a page");

    static final List<ArchRule> RULES = List.of(
            NO_CYCLES,
            INDEPENDENT_PAGES,
            MODEL_WITHOUT_VIEW,
            VIEW_WITHOUT_DOM,
            UNIQUE_SIMPLE_NAMES,
            TEAVM_IN_BROWSER,
            SAME_UNDER_TEAVM,
            NO_HASH_ORDER,
            NO_FLOAT_OR_LONG,
            NO_HEAVY_LIBRARY);

    /** For each rule, members that violate it when put in {@code page.one.model.A} and {@code page.two.view.B}. */
    static final List<Arguments> BREACHES = List.of(
            arguments(NO_CYCLES, "rotationlab.page.two.view.B b;", "rotationlab.page.one.model.A a;"),
            arguments(INDEPENDENT_PAGES, "", "rotationlab.page.one.model.A a;"),
            arguments(MODEL_WITHOUT_VIEW, "rotationlab.page.two.view.B b;", ""),
            arguments(VIEW_WITHOUT_DOM, "", "rotationlab.browser.dom.Dom dom;"),
            arguments(UNIQUE_SIMPLE_NAMES, "class B {}", ""),
            arguments(TEAVM_IN_BROWSER, "org.teavm.jso.JSObject object;", ""),
            arguments(SAME_UNDER_TEAVM, "double near = Math.rint(2.5);", ""),
            arguments(NO_HASH_ORDER, "Object keys(java.util.Map<?, ?> map) { return map.keySet(); }", ""),
            arguments(NO_HASH_ORDER, "void each(java.util.Set<?> set) { for (Object member : set) {} }", ""),
            arguments(NO_FLOAT_OR_LONG, "long count;", ""),
            arguments(NO_HEAVY_LIBRARY, "String text = String.format(\"%d\", 1);", ""),
            arguments(createLayerRule("page", "math"), "rotationlab.text.Message message;", ""));

    @ParameterizedTest
    @FieldSource("RULES")
    void mainClassesSatisfyTheRule(ArchRule rule) {
        rule.check(COMPILED);
    }

    @ParameterizedTest
    @CsvSource({
        "math, ''",
        "text, ''",
        "display, math text",
        "scene, math text",
        "engine, math text scene",
        "rotation, math text display",
        "lessonplan, text",
        "exercise, math text display scene engine rotation",
        "browser, math text display scene exercise lessonplan",
    })
    void packageDependsOnlyOnLowerLayers(String name, String allowed) {
        createLayerRule(name, allowed).check(COMPILED);
    }

    @Test
    void ruleThatMatchesNoClassFails() {
        AssertionError error = assertThrows(
                AssertionError.class, () -> createLayerRule("missing", "math").check(COMPILED));
        assertTrue(error.getMessage().contains("failed to check any classes"));
    }

    @ParameterizedTest
    @FieldSource("BREACHES")
    void ruleDetectsAViolation(ArchRule rule, String inA, String inB, @TempDir Path directory) throws IOException {
        Path a = Files.writeString(
                directory.resolve("A.java"), "package rotationlab.page.one.model; public class A {" + inA + "}");
        Path b = Files.writeString(
                directory.resolve("B.java"), "package rotationlab.page.two.view; public class B {" + inB + "}");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", directory.toString(), a.toString(), b.toString());
        assertTrue(rule.evaluate(new ClassFileImporter().importPath(directory)).hasViolation());
    }

    private static ArchRule createLayerRule(String name, String allowed) {
        String[] packages = Arrays.stream((name + " " + allowed).trim().split(" ", -1))
                .map(part -> "rotationlab." + part + "..")
                .toArray(String[]::new);
        return noClasses()
                .that()
                .resideInAPackage(packages[0])
                .should()
                .dependOnClassesThat(resideInAPackage("rotationlab..").and(resideOutsideOfPackages(packages)));
    }

    /** Maps and sets that are declared with an ordered type are allowed. */
    private static boolean isHashIteration(JavaAccess<?> access) {
        return access.getTargetOwner().getName().matches("java\\.util\\.(Hash)?(Map|Set)")
                && access.getName().matches("keySet|values|entrySet|forEach|iterator|stream|toArray");
    }

    private static ArchCondition<JavaClass> requireUniqueSimpleName() {
        Map<String, List<String>> namesBySimpleName = new HashMap<>();
        return new ArchCondition<>("have a name of their own") {
            @Override
            public void check(JavaClass type, ConditionEvents events) {
                namesBySimpleName
                        .computeIfAbsent(type.getSimpleName(), name -> new ArrayList<>())
                        .add(type.getName());
            }

            @Override
            public void finish(ConditionEvents events) {
                namesBySimpleName
                        .values()
                        .forEach(all -> events.add(new SimpleConditionEvent(all, all.size() == 1, "" + all)));
                namesBySimpleName.clear();
            }
        };
    }
}
