package org.btlsim.cli.serve;

import java.util.List;
import org.btlsim.reports.course.Lesson;
import org.btlsim.reports.course.Sheet;
import org.btlsim.scenarios.text.Examples;
import org.btlsim.simulator.text.Bundled;

/** Finds the lessons that ship inside btlsim. */
final class Course {
    private static final String FOLDER = "lessons/";

    private Course() {}

    /** In the order of their file names, which start with a number. */
    static List<Lesson> lessons() {
        return Examples.fileNames(Lesson.class, FOLDER).stream()
                .filter(file -> Character.isDigit(file.charAt(0)))
                .sorted()
                .map(file -> new Lesson(file.replace(".md", ""), text(file)))
                .toList();
    }

    /** The problem sheet, and apart from it the answers. */
    static List<Sheet> sheets() {
        return List.of(new Sheet("problems", text("problems.md")), new Sheet("answers", text("answers.md")));
    }

    private static String text(String file) {
        return Bundled.text(Lesson.class, FOLDER + file);
    }
}
