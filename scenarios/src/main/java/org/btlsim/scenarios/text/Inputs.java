package org.btlsim.scenarios.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;

/** Opens what a user names: a file, {@code -} for standard input, or a bundled file. */
public final class Inputs {
    private static final String STANDARD_INPUT = "-";

    private final Path directory;
    private final InputStream in;
    private final List<Path> opened = new ArrayList<>();
    private final List<TextFile> piped = new ArrayList<>();
    private boolean isInputUsed;

    /** Takes relative names from a working directory. */
    public Inputs(Path directory, InputStream in) {
        this.directory = directory;
        this.in = in;
    }

    /** A file on disk wins over a bundled one of the same name. */
    public TextFile open(String name) {
        if (name.equals(STANDARD_INPUT)) {
            return standardInput();
        }
        Path file = path(name);
        Path onDisk = directory.resolve(file);
        if (Files.exists(onDisk) && !Files.isDirectory(onDisk)) {
            return open(file);
        }
        return Examples.find(name).orElseGet(() -> {
            Optional<String> meant = Files.exists(onDisk) ? Optional.empty() : Examples.nearest(name);
            if (meant.isPresent()) {
                throw new BadInputException(
                        Place.of(name), "there is no such file", "did you mean the bundled " + meant.get() + "?");
            }
            return open(file);
        });
    }

    /** A file on disk, whose neighbours are named relative to it. */
    public TextFile open(Path file) {
        Path onDisk = directory.resolve(file);
        TextFile text = TextFile.read(file.toString(), onDisk);
        opened.add(onDisk);
        if (!Files.isRegularFile(onDisk)) {
            piped.add(text);
        }
        return text.in(other -> open(file.resolveSibling(path(other))));
    }

    /** Where a name points on disk. */
    public Path resolve(String name) {
        return directory.resolve(path(name));
    }

    /** Whether that file, under any name, has been read. What came through a pipe is known by its content. */
    public boolean hasOpened(Path file) throws IOException {
        for (Path input : opened) {
            if (Files.exists(input) && Files.isSameFile(input, file)) {
                return true;
            }
        }
        for (TextFile text : piped) {
            if (text.isCopyOf(file)) {
                return true;
            }
        }
        return false;
    }

    private TextFile standardInput() {
        if (isInputUsed) {
            throw new BadInputException("standard input is named twice", "give - once, and files for the rest");
        }
        isInputUsed = true;
        TextFile text = TextFile.read("<stdin>", in);
        piped.add(text);
        return text.in(other -> open(path(other)));
    }

    private static Path path(String name) {
        if (name.isEmpty()) {
            throw new BadInputException("a file name is empty", "name a file");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    Spelling.quote(name) + " cannot be a file name here", "rename the file, or use a UTF-8 locale");
        }
    }
}
