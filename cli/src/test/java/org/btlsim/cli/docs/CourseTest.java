package org.btlsim.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.btlsim.reports.course.Lesson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The form of the lessons. {@link DocsTest} runs their commands. */
class CourseTest {
    private static final Pattern FORM = Pattern.compile(
            "(?s)# .+?\n## Predict\n.*?(\\|---|!\\[).+?```console\n\\$ btlsim (simulate|fit) [^\n]+\n\\.\\.\\.\n```\n\n## Answer\n.+");
    private static final Pattern BLOCK = Pattern.compile("(?s)```console\n.*?```");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d+(?:,\\d{3}\\b)*(?:\\.\\d+)?");
    /** A number with a unit, or of three digits or more unless it is a year. */
    private static final Pattern FIGURE = Pattern.compile(
            NUMBER + "(?=%| (?:[MG]i?[bB]/s|[mun]s|[KM]iB|bytes|times)\\b)|(?<![\\w.,])(?!20[01]\\d\\b)\\d{3,}\\b");

    private static final Pattern ATTRIBUTE = Pattern.compile("=\"[^\"]*\"");
    private static final Pattern COORDINATE = Pattern.compile("-?\\d+(?:\\.\\d+)?");
    private static final String REGENERATE =
            "mvn test -pl cli -am -Dtest=CourseTest -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate";

    static List<Path> lessons() throws IOException {
        try (Stream<Path> files = Files.list(Run.PROJECT.resolve("docs/course"))) {
            return files.filter(file -> file.getFileName().toString().matches("\\d\\d-.*\\.md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void showsWhatItAsksAboutBeforeItAnswersAndIsListed(Path lesson) throws IOException {
        assertThat(Files.readString(lesson)).matches(FORM).containsPattern("!\\[.+]\\([\\w-]+\\.svg\\)");
        assertThat(Files.readString(lesson.resolveSibling("README.md"))).contains("(" + lesson.getFileName() + ")");
    }

    static Stream<Path> pagesWithAnswers() throws IOException {
        return Stream.concat(lessons().stream(), Stream.of(Run.PROJECT.resolve("docs/course/answers.md")));
    }

    /** Columns stand two spaces apart, so a line without such a gap is prose. Its later lines are indented. */
    @ParameterizedTest
    @MethodSource("pagesWithAnswers")
    void cutsNoOutputInMidSentence(Path page) throws IOException {
        assertThat(Files.readString(page))
                .doesNotContainPattern("(?m)^(?!\\$ ) *(\\S+ )+\\S*[^.\\s]\\n\\.\\.\\.$")
                .doesNotContainPattern("(?m)^\\.\\.\\.\\n  (?!fix:)\\S");
    }

    @ParameterizedTest
    @MethodSource("pagesWithAnswers")
    void everyFigureInTheProseStandsInACheckedBlock(Path lesson) throws IOException {
        String text = Files.readString(lesson);
        List<String> figures = all(FIGURE, BLOCK.matcher(text).replaceAll("").replace('\n', ' '));

        assertThat(figures).isNotEmpty().isSubsetOf(all(NUMBER, String.join("\n", all(BLOCK, text))));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void itsChartIsWhatItsCommandDraws(Path file, @TempDir Path folder) throws IOException {
        Lesson lesson = new Lesson(file.getFileName().toString().replace(".md", ""), Files.readString(file));
        Run.in(folder).of(lesson.chartCommand().toArray());

        assertCurrent(file.resolveSibling(lesson.chartFile()), folder);
    }

    @Test
    void theReadmesChartIsCurrentToo(@TempDir Path folder) throws IOException {
        Run.in(folder).of("simulate", "mx-unit-mismatch", "-o", "shares.svg");

        assertCurrent(Run.PROJECT.resolve("docs/shares.svg"), folder);
    }

    /** To within two pixels, since systems measure letters a little differently. */
    private static void assertCurrent(Path chart, Path drawnIn) throws IOException {
        String drawn = Files.readString(drawnIn.resolve(chart.getFileName()));
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(chart, drawn);
        }
        String kept = Files.readString(chart);
        String stale = chart.getFileName() + " is stale. Redraw it with: " + REGENERATE;

        assertThat(withoutAttributes(kept)).withFailMessage(stale).isEqualTo(withoutAttributes(drawn));
        assertThat(coordinates(kept)).withFailMessage(stale).containsExactly(coordinates(drawn), within(2.0));
    }

    private static String withoutAttributes(String svg) {
        return ATTRIBUTE.matcher(svg).replaceAll("");
    }

    private static double[] coordinates(String svg) {
        return all(COORDINATE, String.join("", all(ATTRIBUTE, svg))).stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(found -> found.group()).toList();
    }
}
