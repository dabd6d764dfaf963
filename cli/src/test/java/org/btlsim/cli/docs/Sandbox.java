package org.btlsim.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.cli.Run;

/** Runs a page's commands in a scratch folder that looks like the project's root. It knows quotes, | and >. */
final class Sandbox implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|[^\\s'\"])+");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

    private final Path folder;
    private final List<Path> links = new ArrayList<>();

    Sandbox(Path folder) throws IOException {
        this.folder = folder;
        try (Stream<Path> entries = Files.list(Run.PROJECT)) {
            for (Path directory : entries.filter(Files::isDirectory).toList()) {
                links.add(Files.createSymbolicLink(folder.resolve(directory.getFileName()), directory));
            }
        }
    }

    Run run(String command) throws IOException {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> word.group())
                .takeWhile(word -> !word.startsWith("#"))
                .toList();
        return run(words, "");
    }

    private Run run(List<String> words, String input) throws IOException {
        int pipe = words.indexOf("|");
        if (pipe >= 0) {
            return run(
                    words.subList(pipe + 1, words.size()),
                    run(words.subList(0, pipe), input).out());
        }
        int redirect = words.indexOf(">");
        if (redirect >= 0) {
            Run run = run(words.subList(0, redirect), input);
            Files.writeString(folder.resolve(scratchName(words.get(redirect + 1))), run.out());
            return new Run(run.status(), "", run.err());
        }
        if (words.get(0).equals("cat")) {
            return new Run(0, Files.readString(folder.resolve(words.get(1))), "");
        }
        assertThat(words.get(0)).isIn("btlsim", "./btlsim");
        List<String> args = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            String word = QUOTED.matcher(words.get(i)).replaceAll("$1$2");
            args.add(words.get(i - 1).matches("-o|--output") ? scratchName(word) : word);
        }
        return Run.in(folder).stdin(input).of(args.toArray());
    }

    /** Without its directory, which would lead back into the project. */
    private static String scratchName(String file) {
        return Path.of(file).getFileName().toString();
    }

    @Override
    public void close() throws IOException {
        for (Path link : links) {
            Files.delete(link);
        }
    }
}
