package rotationlab.exercise.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A released task from pinned-tasks.tsv, which must never change. */
public record PinnedTask(int level, int seed, int taskNumber, String numbers) {
    private static final Pattern NUMBER = Pattern.compile("−?\\d+");

    public static List<PinnedTask> loadAll() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/pinned-tasks.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .map(row -> new PinnedTask(
                        Integer.parseInt(row[0]), Integer.parseInt(row[1]), Integer.parseInt(row[2]), row[3]))
                .toList();
    }

    /** Extracts the integers of a task's English statement, in order. */
    public static String extractIntegers(String statement) {
        return NUMBER.matcher(statement)
                .results()
                .map(match -> match.group().replace('−', '-'))
                .collect(Collectors.joining(" "));
    }
}
