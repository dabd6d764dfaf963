package org.btlsim.scenarios.text;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/** The scenarios and other files that ship inside btlsim. */
public final class Examples {
    private static final String FOLDER = "examples/";
    private static final String SCENARIO_ENDING = ".yaml";
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]*");

    private Examples() {}

    /** The bundled scenarios, without their ending, in alphabetical order. */
    public static List<String> scenarioNames() {
        return fileNames().stream()
                .filter(file -> file.endsWith(SCENARIO_ENDING))
                .map(Examples::withoutEnding)
                .sorted()
                .toList();
    }

    /** A bundled scenario; an unknown name is bad input. */
    public static TextFile scenario(String name) {
        return findFile(name + SCENARIO_ENDING)
                .orElseThrow(() -> new BadInputException(
                        "there is no bundled scenario " + Spelling.quote(name),
                        Spelling.didYouMean(name, scenarioNames())));
    }

    /** A bundled file by its name, or a bundled scenario by its name without the ending. */
    public static Optional<TextFile> find(String name) {
        return findFile(name + SCENARIO_ENDING).or(() -> findFile(name));
    }

    /** The bundled name that a user may have meant. */
    static Optional<String> nearest(String name) {
        return Spelling.nearest(
                name, fileNames().stream().map(Examples::withoutEnding).toList());
    }

    private static String withoutEnding(String file) {
        return file.endsWith(SCENARIO_ENDING) ? file.substring(0, file.length() - SCENARIO_ENDING.length()) : file;
    }

    private static Optional<TextFile> findFile(String name) {
        if (!FILE_NAME.matcher(name).matches()) {
            return Optional.empty();
        }
        try (InputStream in = Examples.class.getResourceAsStream(FOLDER + name)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(TextFile.read(name, in).in(Examples::neighbour));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static TextFile neighbour(String name) {
        return findFile(name).orElseThrow(() -> new IllegalStateException("Not bundled: " + name));
    }

    /** Of all bundled examples, in no order. */
    public static List<String> fileNames() {
        return fileNames(Examples.class, FOLDER);
    }

    /** Of the files in a folder of resources beside a class, in no order. */
    public static List<String> fileNames(Class<?> owner, String folderName) {
        URL folder = owner.getResource(folderName);
        if (folder == null) {
            return List.of();
        }
        try {
            return folder.openConnection() instanceof JarURLConnection jar
                    ? namesIn(jar.getJarFile(), jar.getEntryName())
                    : List.of(requireNonNull(new File(folder.toURI()).list()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list " + folder, e);
        }
    }

    private static List<String> namesIn(JarFile jar, String folder) {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(entry -> entry.startsWith(folder))
                .map(entry -> entry.substring(folder.length()))
                .filter(FILE_NAME.asMatchPredicate())
                .toList();
    }
}
