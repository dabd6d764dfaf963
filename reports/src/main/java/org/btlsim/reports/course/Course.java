package org.btlsim.reports.course;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.text.Bundled;

/** Finds the lessons that ship inside btlsim. */
public final class Course {
    private Course() {}

    /** In the order of their file names. Synchronized, since a jar can be open as only one file system at a time. */
    public static synchronized List<Lesson> lessons() {
        URL folder = Course.class.getResource("lessons/");
        if (folder == null) {
            return List.of();
        }
        try {
            URI uri = folder.toURI();
            if (!uri.getScheme().equals("jar")) {
                return lessonsIn(Path.of(uri));
            }
            try (FileSystem jar = FileSystems.newFileSystem(uri, Map.of())) {
                return lessonsIn(jar.provider().getPath(uri));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list " + folder, e);
        }
    }

    /** The problem sheet, and apart from it the answers. */
    public static List<Sheet> sheets() {
        return Stream.of("problems", "answers")
                .map(id -> new Sheet(id, Bundled.text(Course.class, "lessons/" + id + ".md")))
                .toList();
    }

    private static boolean isLesson(Path file) {
        return Character.isDigit(file.getFileName().toString().charAt(0));
    }

    private static List<Lesson> lessonsIn(Path folder) throws IOException {
        List<Lesson> lessons = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Course::isLesson).sorted().toList()) {
                lessons.add(new Lesson(file.getFileName().toString().replace(".md", ""), Files.readString(file)));
            }
        }
        return List.copyOf(lessons);
    }
}
