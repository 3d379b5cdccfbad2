package rotationlab.exercise.assignment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NumericChars;
import org.junit.jupiter.api.Test;
import rotationlab.text.InvalidInputException;

class Base62CodecTest {
    private static final String TOKEN = Base62Codec.encode("Żaneta\n1_1_0_0*3_1\n45deg_h*70*76.16_1.9757rad");

    @Property(tries = 500, seed = "1")
    void roundTripsAnyTextThroughAnAlphanumericToken(
            @ForAll String anyText,
            @ForAll @Chars({'1', '.', '-', '_', '*', 'x', 'r', 'a', 'd', 'e', 'g', '\n', '\uffff'}) String attemptText)
            throws InvalidInputException {
        String token = Base62Codec.encode(anyText + attemptText);
        assertTrue(token.matches("[A-Za-z0-9]+"), token);
        assertEquals(anyText + attemptText, Base62Codec.decode(Base62Codec.extractToken("=" + token + "more.", 1)));
    }

    @Test
    void reportsEveryTruncation() {
        for (int length = 0; length < TOKEN.length(); length++) {
            assertEquals("class.link.truncated", assertRejected(TOKEN.substring(0, length)));
        }
    }

    @Test
    void detectsEverySubstitutionDeletionAndInsertion() {
        for (int i = 0; i < TOKEN.length(); i++) {
            for (char other = '!'; other <= 'z'; other++) {
                if (other != TOKEN.charAt(i)) {
                    assertRejected(TOKEN.substring(0, i) + other + TOKEN.substring(i + 1));
                }
            }
            assertRejected(TOKEN.substring(0, i) + TOKEN.substring(i + 1));
            assertRejected(TOKEN.substring(0, i) + "00" + TOKEN.substring(i));
        }
        assertEquals("class.link.altered", assertRejected(TOKEN.substring(0, 20) + "zzz" + TOKEN.substring(23)));
    }

    @Property(tries = 500, seed = "2")
    void rejectsRandomText(@ForAll @AlphaChars @NumericChars String randomText) {
        assertRejected(randomText);
        assertTrue(Submission.recoverStudentName(randomText).length() <= Student.MAX_NAME_LENGTH);
    }

    private static String assertRejected(String token) {
        return assertThrows(
                        InvalidInputException.class,
                        () -> Base62Codec.decode(Base62Codec.extractToken(token, 0)),
                        token)
                .getReason()
                .getKey();
    }
}
