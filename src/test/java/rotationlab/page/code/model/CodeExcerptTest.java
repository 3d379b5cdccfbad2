package rotationlab.page.code.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CodeExcerptTest {
    @Test
    void listsAtMostThreeLinesThatAreNotInTheStarter() {
        String starter = "function f() {\n  return 0;\n}";
        assertEquals("", CodeExcerpt.extractOwnLines(starter, starter));
        assertEquals(
                "a();\nb();\nc2();",
                CodeExcerpt.extractOwnLines("function f() {\n  a();\n\n  b();\nc2();\nd();\n}", starter));
        assertEquals("x".repeat(80), CodeExcerpt.extractOwnLines("x".repeat(500), starter));
    }
}
