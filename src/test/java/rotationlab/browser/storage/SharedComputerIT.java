package rotationlab.browser.storage;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptSerializer;
import rotationlab.site.JvmDecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;

/**
 * A model-based test: three students and a teacher act at random in several tabs of one browser profile. Every edit
 * contains a unique marker, and the model lists the markers that must stay reachable. {@code -Dseed=N} runs another sequence.
 */
class SharedComputerIT extends ChromiumTestBase {
    private static final List<String> STUDENTS = List.of("Alpha", "Bravo", "Charlie");
    private static final int ACTION_TYPE_COUNT = 10;
    private static final int ROUND_COUNT = 3;
    private static final int MAX_TAB_COUNT = 3;

    private final Random random = new Random(Long.getLong("seed", 21));
    private final List<Page> tabs = new ArrayList<>();

    /** The markers in each scene or program, by the title that the test gave it. */
    private final Map<String, List<String>> documents = new TreeMap<>();

    private final Map<String, List<Double>> answers = new TreeMap<>();
    private final Map<String, String> submissionUrls = new TreeMap<>();
    private final Set<String> markedStudents = new TreeSet<>();
    private BrowserContext profile;
    private String homeworkUrl;
    private int markerCount = 1000;

    @Test
    void noWorkIsLostOrShownToAnotherStudent() throws InvalidInputException {
        Page teacher = openPage("class.html#level=3&count=2&ask=answer");
        profile = teacher.context();
        homeworkUrl = teacher.textContent("#student-link");
        tabs.add(teacher);
        for (int round = 0; round < ROUND_COUNT; round++) {
            List<Integer> actions = new ArrayList<>(
                    IntStream.range(0, ACTION_TYPE_COUNT).boxed().toList());
            Collections.shuffle(actions, random);
            for (int action : actions) {
                Page tab = selectTab();
                runAction(action, tab);
                if (!tab.isClosed()) {
                    waitUntilIdle(tab);
                }
            }
        }
        tabs.forEach(Page::close);
        Page tab = profile.newPage();
        assertDocumentsAreReachable(tab);
        for (var entry : answers.entrySet()) {
            signIn(tab, entry.getKey());
            assertThat(tab.locator("#feedback")).hasAttribute("data-verdict", Pattern.compile(".+"));
            assertEquals(entry.getValue(), readAnswers(tab), entry.getKey());
        }
        visitUrl(tab, homeworkUrl.replace("practice.html", "class.html"));
        assertThat(tab.locator("#results tr[data-student]")).hasCount(markedStudents.size());
    }

    private void runAction(int action, Page tab) {
        switch (action) {
            case 0, 1, 2 -> answerHomework(tab, STUDENTS.get(action));
            case 3, 4 -> editDocument(tab, action == 3 ? "scene" : "code", false);
            case 5 -> editDocument(tab, random.nextBoolean() ? "scene" : "code", true);
            case 6 -> importSubmissions(tab);
            case 7 -> deleteDocument(tab);
            case 8 -> tab.reload();
            default -> {
                tabs.remove(tab);
                tab.close();
            }
        }
    }

    private Page selectTab() {
        int index = random.nextInt(MAX_TAB_COUNT);
        if (index >= tabs.size()) {
            index = tabs.size();
            tabs.add(profile.newPage());
            visitUrl(tabs.get(index), resolveUrl("practice.html"));
        }
        return tabs.get(index);
    }

    /** Loads a new document, even if only the fragment differs. */
    private static void visitUrl(Page tab, String url) {
        tab.navigate("about:blank");
        tab.navigate(url);
        waitUntilIdle(tab);
    }

    private void signIn(Page tab, String student) {
        visitUrl(tab, homeworkUrl);
        assertThat(tab.locator("#student")).isVisible();
        assertNamesAreAbsent(tab, "");
        tab.fill("#student", student);
        tab.press("#student", "Enter");
        assertThat(tab.locator("#student-name")).hasText(student);
        waitUntilIdle(tab);
        assertNamesAreAbsent(tab, student);
        tab.click("#tasks [data-task='1']");
    }

    private static void assertNamesAreAbsent(Page tab, String signedInStudent) {
        tab.click("#my-work");
        assertThat(tab.locator("#kept")).isVisible();
        assertThat(tab.locator("[data-kept] small:text-matches('^Class')")).hasCount(0);
        String text = (String) tab.evaluate(
                "[...document.querySelectorAll('body > :not(script)')].map(element => element.textContent).join()");
        for (String student : STUDENTS) {
            assertFalse(!student.equals(signedInStudent) && text.contains(student), student + " is shown");
        }
        tab.click("#kept-close");
    }

    private void answerHomework(Page tab, String student) {
        signIn(tab, student);
        int answer = ++markerCount;
        tab.fill("#try-x", "" + answer);
        tab.fill("#try-z", "1");
        tab.click("#check");
        answers.computeIfAbsent(student, name -> new ArrayList<>()).add((double) answer);
        submissionUrls.put(student, readSubmissionUrl(tab));
    }

    private static String readSubmissionUrl(Page tab) {
        tab.click("#tasks [data-task='0']");
        return tab.textContent("#hand-in");
    }

    private static List<Double> readAnswers(Page tab) throws InvalidInputException {
        String token = readSubmissionUrl(tab).replaceAll(".*handin=|&.*", "");
        Attempt attempt =
                Submission.decodeToken(token, TestLocalizers.ENGLISH).attempts().get(0);
        return Pattern.compile("(\\d+)x1")
                .matcher(AttemptSerializer.serialize(attempt, new JvmDecimalConverter()))
                .results()
                .map(match -> Double.valueOf(match.group(1)))
                .toList();
    }

    /** Each student's submissions extend one another, so the results have one row for each student. */
    private void importSubmissions(Page tab) {
        visitUrl(tab, homeworkUrl.replace("practice.html", "class.html"));
        tab.fill("#inbox", String.join("\n", submissionUrls.values()));
        markedStudents.addAll(submissionUrls.keySet());
    }

    /** Edits a new or a saved document twice, with an Undo between the edits or a full quota during the first. */
    private void editDocument(Page tab, String kind, boolean quotaFull) {
        visitUrl(tab, resolveUrl(kind.equals("scene") ? "world.html#panel=scene" : "code.html"));
        List<String> titles = documents.keySet().stream()
                .filter(title -> title.startsWith(kind))
                .toList();
        boolean isNew = titles.isEmpty() || random.nextInt(3) == 0;
        String title = isNew ? kind + ++markerCount : titles.get(random.nextInt(titles.size()));
        if (!isNew) {
            openVersion(tab, title, 0);
        } else if (kind.equals("scene")) {
            tab.click("#new-scene");
        }
        List<String> markers = documents.computeIfAbsent(title, key -> new ArrayList<>());
        if (quotaFull) {
            tab.evaluate(
                    "() => { window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; }");
        }
        markers.add(addMarker(tab, kind));
        if (quotaFull) {
            assertThat(tab.locator("#save-status")).isVisible();
            tab.evaluate("() => { IDBObjectStore.prototype.put = window.put; }");
        } else if (kind.equals("scene")) {
            tab.click("#undo");
        } else {
            tab.keyboard().press("ControlOrMeta+z");
        }
        markers.add(addMarker(tab, kind));
        assertThat(tab.locator("#save-status")).isHidden();
        if (isNew) {
            tab.click("#my-work");
            tab.locator("[data-rename]").first().click();
            tab.fill("#kept input", title);
            tab.keyboard().press("Enter");
            assertThat(findDocument(tab, title)).hasCount(1);
            tab.click("#kept-close");
        }
    }

    private String addMarker(Page tab, String kind) {
        String marker = "marker" + ++markerCount;
        if (kind.equals("scene")) {
            tab.click("#add-face");
            tab.locator("[data-column='0']").last().fill(marker);
            tab.keyboard().press("Tab");
        } else {
            tab.click("#editor");
            tab.keyboard().press("ControlOrMeta+End");
            tab.keyboard().insertText("// " + marker);
        }
        return marker;
    }

    private void deleteDocument(Page tab) {
        if (documents.isEmpty()) {
            return;
        }
        String title = List.copyOf(documents.keySet()).get(random.nextInt(documents.size()));
        tab.click("#my-work");
        findDocument(tab, title).locator("[data-delete]").dblclick();
        assertThat(tab.locator("[data-restore]")).hasCount(1);
        if (random.nextBoolean()) {
            tab.click("[data-restore]");
            assertThat(findDocument(tab, title)).hasCount(1);
        } else {
            documents.remove(title);
        }
        tab.click("#kept-close");
    }

    private void assertDocumentsAreReachable(Page tab) {
        visitUrl(tab, resolveUrl("world.html"));
        for (var entry : documents.entrySet()) {
            tab.click("#my-work");
            assertThat(tab.locator("#kept-list > li")).hasCount(documents.size());
            int versionCount =
                    findDocument(tab, entry.getKey()).locator("[data-kept]").count();
            tab.click("#kept-close");
            StringBuilder content = new StringBuilder();
            for (int index = 0; index < versionCount; index++) {
                openVersion(tab, entry.getKey(), index);
                content.append(
                        tab.evaluate(
                                "[...document.querySelectorAll('[data-column], .cm-content')].map(element => element.value ?? element.textContent).join()"));
            }
            for (String marker : entry.getValue()) {
                assertTrue(content.indexOf(marker) >= 0, marker + " is lost from " + entry.getKey());
            }
        }
    }

    private static void openVersion(Page tab, String title, int index) {
        tab.click("#my-work");
        assertThat(tab.locator("#kept")).isVisible();
        findDocument(tab, title).locator("[data-kept]").nth(index).dispatchEvent("click");
        tab.waitForURL(Pattern.compile(title.startsWith("scene") ? "world.html" : "code.html"));
        waitUntilIdle(tab);
    }

    private static Locator findDocument(Page tab, String title) {
        return tab.locator("#kept-list > li:has(b:text-is('" + title + "'))");
    }
}
