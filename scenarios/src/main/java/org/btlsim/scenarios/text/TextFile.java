package org.btlsim.scenarios.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.input.XmlStreamReader;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** A text with the name that messages call it by. It is never empty, binary or past {@link #LIMIT}. */
public final class TextFile {
    public static final Size LIMIT = Size.ofMiB(32);

    private final String name;
    private final String raw;
    private final byte[] bytes;
    private final Charset charset;
    private final @Nullable Function<String, TextFile> folder;

    private TextFile(
            String name, String raw, byte[] bytes, Charset charset, @Nullable Function<String, TextFile> folder) {
        this.name = name;
        this.raw = raw;
        this.bytes = bytes;
        this.charset = charset;
        this.folder = folder;
    }

    /** Text that is already in memory. */
    public static TextFile of(String name, String text) {
        return of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Honours a byte-order mark, and otherwise reads UTF-8, with U+FFFD in place of what is not. */
    public static TextFile of(String name, byte[] bytes) {
        if (bytes.length > LIMIT.bytes()) {
            throw pastLimit(name, LIMIT.toString());
        }
        try (XmlStreamReader reader =
                XmlStreamReader.builder().setByteArray(bytes).get()) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            String raw = text.toString();
            if (raw.isBlank()) {
                throw new BadInputException(
                        Place.of(name), "the file is empty", "check that it was saved or copied in full");
            }
            if (raw.indexOf('\0') >= 0) {
                throw new BadInputException(
                        Place.of(name),
                        "the file is binary, or UTF-16 without a byte-order mark",
                        "unpack it or save it as plain text in UTF-8");
            }
            return new TextFile(name, raw, bytes, Charset.forName(reader.getEncoding()), null);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    public static TextFile read(Path path) {
        return read(path.toString(), path);
    }

    /** Reads a file under the name that the user gave it. */
    public static TextFile read(String name, Path path) {
        if (Files.isDirectory(path)) {
            throw new BadInputException(Place.of(name), "this is a directory", "name a file in it");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return read(name, in);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Reads a stream to its end, or just past the limit, and leaves it open. */
    public static TextFile read(String name, InputStream in) {
        try {
            return of(name, in.readNBytes(Math.toIntExact(LIMIT.bytes()) + 1));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static BadInputException pastLimit(String name, String limit) {
        return new BadInputException(
                Place.of(name), "the file is past the limit of " + limit, "cut it down to the part that matters");
    }

    /** The refusal of a file or folder that the system does not give. */
    public static BadInputException unreadable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new BadInputException(Place.of(name), "there is no such file", "check the name and the directory");
        }
        String why = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new BadInputException(
                Place.of(name), "the file cannot be read (" + why + ")", "check the path and its permissions");
    }

    boolean isCopyOf(Path file) throws IOException {
        return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    /** This text with a way to open the files that it names. */
    public TextFile in(Function<String, TextFile> itsFolder) {
        return new TextFile(name, raw, bytes, charset, itsFolder);
    }

    /** With the replacements that are meant for this file. Every other byte stays, even one that is no valid text. */
    public TextFile edited(List<Fix.Replacement> replacements) {
        List<Fix.Replacement> own = replacements.stream()
                .filter(replacement -> replacement.span().file().equals(name))
                .toList();
        if (own.isEmpty()) {
            return this;
        }
        TextFile edited = of(name, new ByteSplicer(this).splice(own));
        return folder == null ? edited : edited.in(folder);
    }

    /** As it is saved. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** A file that this one names, relative to it. Only a text that came from {@link Inputs} can reach others. */
    public TextFile neighbour(String other) {
        if (folder == null) {
            throw new BadInputException(
                    "this text cannot refer to the file " + Spelling.quote(other),
                    "remove the key, or save the text and run btlsim on the file");
        }
        return folder.apply(other);
    }

    public String name() {
        return name;
    }

    /** UTF-8, unless a byte-order mark named another. */
    public Charset charset() {
        return charset;
    }

    /** Open MPI reads bytes, so it takes a byte-order mark for part of the first line. */
    public boolean hasByteOrderMark() {
        byte[] mark = "\uFEFF".getBytes(charset);
        return Arrays.equals(mark, Arrays.copyOf(bytes, mark.length));
    }

    /** The text with LF for every line end, whether it was LF, CRLF or CR. */
    public String text() {
        return raw.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The lines without their ends; index 0 is line 1. Each call splits the text anew. */
    public List<String> lines() {
        return raw.lines().toList();
    }

    /** As {@link #lines()}, for a reader whose cost follows their number. More than {@code most} is bad input. */
    public List<String> lines(int most) {
        List<String> lines = raw.lines().limit(most + 1L).toList();
        if (lines.size() > most) {
            throw pastLimit(name, Numbers.count(most, "line"));
        }
        return lines;
    }

    /** The text with its line ends as saved, without the byte-order mark. */
    public String raw() {
        return raw;
    }

    /** The file as a whole. */
    public Place place() {
        return Place.of(name);
    }

    /** A line, counted from 1. */
    public Place place(int line) {
        return new Place(name, line);
    }
}
