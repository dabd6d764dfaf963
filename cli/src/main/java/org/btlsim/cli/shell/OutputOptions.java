package org.btlsim.cli.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.btlsim.reports.Reports;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Report;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/**
 * {@code --format} and {@code -o}. A command makes this mixin in its constructor, to say which formats it has:
 *
 * <pre>{@code
 * output = OutputOptions.usual(terminal, Format.CONF, Format.SH);
 * }</pre>
 */
public final class OutputOptions {
    /** The rest go only to files. */
    private static final Set<Format> PRINTABLE = EnumSet.complementOf(EnumSet.of(Format.PNG, Format.SVG));

    /** Makes a new version of a user's file. */
    public interface Editor {
        /** The old file is null if there is none, or it is blank. */
        TextFile edit(String name, @Nullable TextFile old);
    }

    private record Target(String name, Format format) {}

    private final Terminal terminal;
    private final Map<String, Format> byName = new LinkedHashMap<>();
    private final Map<String, Format> byExtension = new LinkedHashMap<>();
    private final Map<Format, Editor> editors = new EnumMap<>(Format.class);
    private final Map<String, byte[]> mended = new LinkedHashMap<>();
    private final OptionSpec formatOption;
    private final OptionSpec fileOption;
    private Consumer<Report> destination = this::writeFilesAndPrint;

    private OutputOptions(Terminal terminal, Set<Format> formats) {
        this.terminal = terminal;
        for (Format format : formats) {
            byExtension.put("." + format.extension(), format);
            if (PRINTABLE.contains(format)) {
                byName.put(format.name().toLowerCase(Locale.ROOT), format);
            }
        }
        this.formatOption = OptionSpec.builder("--format")
                .paramLabel("FORMAT")
                .type(Format.class)
                .converters(this::named)
                .completionCandidates(byName.keySet())
                .initialValue(Format.TEXT)
                .description("What to print: " + String.join(", ", byName.keySet()) + ". Default: text.")
                .build();
        this.fileOption = OptionSpec.builder("-o", "--output")
                .paramLabel("FILE")
                .type(List.class)
                .auxiliaryTypes(Target.class)
                .converters(this::target)
                .description("Also write a file, by its extension: " + String.join(" ", byExtension.keySet())
                        + ". Repeatable.")
                .build();
    }

    /** Text, JSON, CSV, HTML and the main chart as PNG or SVG, and any more. */
    public static OutputOptions usual(Terminal terminal, Format... more) {
        Set<Format> formats = EnumSet.of(Format.TEXT, Format.JSON, Format.CSV, Format.HTML, Format.PNG, Format.SVG);
        Collections.addAll(formats, more);
        return new OutputOptions(terminal, formats);
    }

    /** Text and just these. */
    public static OutputOptions of(Terminal terminal, Format... formats) {
        return new OutputOptions(terminal, EnumSet.of(Format.TEXT, formats));
    }

    /** The options are added by hand because their help differs from command to command. */
    @Spec
    void addOptionsTo(CommandSpec mixin) {
        mixin.addOption(formatOption).addOption(fileOption);
    }

    private Format named(String name) {
        Format format = byName.get(name.toLowerCase(Locale.ROOT));
        if (format == null) {
            throw new BadInputException(
                    "this command does not print " + Spelling.quote(name),
                    byExtension.containsKey("." + name)
                            ? "write it with -o FILE." + name
                            : "use one of " + String.join(", ", byName.keySet()));
        }
        return format;
    }

    private Target target(String name) {
        Format format = byExtension.get(
                name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT));
        if (format == null) {
            throw new BadInputException(
                    "this command writes no file like " + Spelling.quote(name),
                    "end the name in one of " + String.join(", ", byExtension.keySet()));
        }
        return new Target(name, format);
    }

    private List<Target> targets() {
        return Objects.requireNonNullElse(fileOption.getValue(), List.of());
    }

    public void write(Report report) {
        destination.accept(report);
    }

    /** Gives some of the user's files new content, together with the files of the report. */
    public void alsoReplace(Map<String, byte[]> contentsByName) {
        mended.putAll(contentsByName);
    }

    /** Lets an editor make the files of one format, from what they hold now. */
    public void editWith(Format format, Editor editor) {
        editors.put(format, editor);
    }

    /** Refuses to replace a file of one format with a result that is of no use, for the reason given. */
    public void keepExisting(Format format, String reason) {
        for (Target target : targets()) {
            if (target.format() == format
                    && terminal.resolve(target.name()).toFile().length() > 0) {
                throw new BadInputException(
                        Place.of(target.name()),
                        "the file is left as it is: " + reason,
                        "run the command without -o to see why");
            }
        }
    }

    /** For the explorer, which draws a command's result itself. */
    public void divertTo(Consumer<Report> reader) {
        destination = reader;
    }

    /** Writes every file or none, and then standard output. */
    private void writeFilesAndPrint(Report report) {
        if (!targets().isEmpty() || !mended.isEmpty()) {
            try (OutputFiles files = new OutputFiles(terminal.inputs())) {
                mended.forEach((name, bytes) -> files.stageEdit(name, out -> out.write(bytes)));
                for (Target target : targets()) {
                    String name = target.name();
                    Editor editor = editors.get(target.format());
                    if (editor != null) {
                        files.stageEdit(
                                name,
                                out -> out.write(
                                        editor.edit(name, existing(name)).bytes()));
                    } else {
                        files.stage(name, out -> Reports.write(report, target.format(), out));
                    }
                }
                files.commit();
            }
        }
        try {
            Reports.write(report, formatOption.getValue(), terminal.out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable TextFile existing(String name) throws IOException {
        Path path = terminal.resolve(name);
        boolean isBlank = !Files.exists(path)
                || (Files.size(path) <= TextFile.LIMIT.bytes()
                        && Files.readString(path, StandardCharsets.ISO_8859_1).isBlank());
        return isBlank ? null : TextFile.read(name, path);
    }
}
