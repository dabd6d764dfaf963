package org.btlsim.scenarios.audit.folder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.scenarios.settings.Relevance;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;

/** Picks out the files of a folder that concern Open MPI. Nobody named them, so the others are no bad input. */
final class FileSieve {
    /** Only this much of a file is looked at, so that a folder's data sets cost neither time nor memory. */
    private static final int HEAD_BYTES = 1 << 20;

    /** Ansible has a key named hosts too, but no rails with links. */
    private static final Pattern RAILS = Pattern.compile("(?m)^[^#\\n]{0,200}?\\brails\"?\\h*+:");

    private static final Pattern LINK = Pattern.compile("\\blink\"?\\h*+:");

    private static final Pattern LOADS = Pattern.compile("(?m)^\\h*+(?:module|ml)\\h");

    private FileSieve() {}

    /** Empty for a file that is blank, binary, or too long to hold settings. One that seems meant to is refused. */
    static Optional<TextFile> read(String name, Path path) {
        byte[] head;
        try (InputStream in = Files.newInputStream(path)) {
            head = in.readNBytes(HEAD_BYTES);
        } catch (IOException e) {
            throw TextFile.unreadable(name, e);
        }
        TextFile text;
        try {
            text = TextFile.of(name, head);
        } catch (BadInputException noText) {
            if (concernsMpi(name, head)) {
                throw noText;
            }
            return Optional.empty();
        }
        if (head.length < HEAD_BYTES) {
            return Optional.of(text);
        }
        boolean isScript = Relevance.startsAsScript(text) && !Relevance.isProse(text);
        return isScript || isNamedForSettings(name) || Relevance.kindOf(text).isPresent()
                ? Optional.of(TextFile.read(name, path))
                : Optional.empty();
    }

    static boolean isNamedForSettings(String name) {
        Optional<FileKind> kind = FileKind.of(TextFile.of(name, "?"));
        return kind.isPresent() && (kind.get() == FileKind.SCRIPT || name.matches(".*\\.(conf|tune|lua)"));
    }

    /** Without its zeros, UTF-16 that lacks a byte-order mark shows what it says. A script may end in an archive. */
    private static boolean concernsMpi(String name, byte[] bytes) {
        String all = new String(bytes, StandardCharsets.ISO_8859_1);
        boolean isNamed = isNamedForSettings(name);
        String text = isNamed ? all.replace("\0", "") : all.substring(0, Math.max(0, all.indexOf('\0')));
        if (text.isBlank()) {
            return false;
        }
        TextFile readable = TextFile.of(name, text);
        return (isNamed || Relevance.startsAsScript(readable))
                && Relevance.kindOf(readable).isPresent();
    }

    /** A script that says nothing of MPI, and matters just for the modules that it loads. */
    static Optional<KnownFile> asLoader(TextFile text) {
        if (!LOADS.matcher(text.raw()).find() || !FileKind.of(text).equals(Optional.of(FileKind.SCRIPT))) {
            return Optional.empty();
        }
        try {
            KnownFile file = KnownFile.read(text, FileKind.SCRIPT);
            // A manual or a log that shows a launch would be taken for a job.
            return file.isJobScript() && Relevance.isProse(text) ? Optional.empty() : Optional.of(file);
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    static boolean isScenario(TextFile text) {
        String name = text.name();
        return (name.endsWith(".yaml") || name.endsWith(".yml"))
                && text.raw().contains("rails")
                && RAILS.matcher(text.raw()).find()
                && LINK.matcher(text.raw()).find();
    }
}
