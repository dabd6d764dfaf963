package org.btlsim.scenarios.writer;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Spelling;

/**
 * Writes settings as files that Open MPI, UCX and shells read as meant: no quotes or trailing comments on a value. In a
 * file that exists, it changes those settings and nothing else.
 */
public record SettingsWriter(Fix.Settings settings, Release release) {
    private static final Pattern NAME_IN_FILE = Pattern.compile("[\\w.-]+");
    private static final Pattern NAME_IN_SHELL = Pattern.compile("\\w+");
    private static final Pattern ONE_LINE = Pattern.compile("\\P{Cntrl}*");
    private static final Set<FileKind> WRITABLE =
            EnumSet.of(FileKind.SITE, FileKind.USER, FileKind.OVERRIDE, FileKind.TUNE, FileKind.UCX, FileKind.SCRIPT);

    /** A file's new content, and what its owner should know, a sentence each. */
    public record Written(TextFile file, List<String> notes) {}

    /** A new file. Its name says of what kind; a {@code .conf} that says no more is of the kind that the settings need. */
    public Written create(String name) {
        String header = "# Written by btlsim tune.\n" + (settings.all().isEmpty() ? "# No setting helps.\n" : "");
        TextFile file = TextFile.of(name, header);
        if (kindOf(file) == FileKind.UCX && !Launch.baseName(name).equals("ucx.conf")) {
            file = TextFile.of(name, header + "# UCX reads it only under the name ucx.conf.\n");
        }
        return mergeInto(file);
    }

    /** A file of another kind, such as one of modprobe, is bad input. */
    public Written mergeInto(TextFile old) {
        FileKind kind = kindOf(old);
        boolean hasReturns = old.raw().contains("\r\n");
        // Open MPI takes a carriage return for part of a value, so the lines of tune have none.
        String end = hasReturns && (kind == FileKind.UCX || kind == FileKind.SCRIPT) ? "\r\n" : "\n";
        Syntax syntax = syntaxOf(old, kind);
        Setup setup = setupOf(old, kind);
        // What follows a launch comes too late, and what follows a section of ucx.conf belongs to that.
        boolean atTop = !setup.sources().get(0).launches().isEmpty()
                || (kind == FileKind.UCX && ("\n" + old.text()).contains("\n["));
        List<Setting> possible =
                wanted().stream().filter(setting -> canHold(kind, setting)).toList();
        TextFile edited = old.edited(possible.stream()
                .flatMap(setting ->
                        entriesOf(setup, setting).flatMap(entry -> replacement(setup, entry, setting).stream()))
                .distinct()
                .toList());
        List<String> added = possible.stream()
                .filter(setting -> !holds(edited, kind, setting)
                        && holds(inserted(edited, List.of(line(syntax, setting)), atTop, end), kind, setting))
                .map(setting -> line(syntax, setting))
                .toList();
        TextFile merged = inserted(edited, added, atTop, end);
        // What the file cannot hold, such as a name with a colon, mpirun must be given.
        Fix.Settings leftOut =
                new Fix.Settings(missing(merged, kind, Namespace.MCA), missing(merged, kind, Namespace.UCX));
        List<String> notes = new ArrayList<>();
        if (hasReturns && kind != FileKind.UCX) {
            notes.add(old.name() + " has Windows line ends (CRLF), and "
                    + (kind == FileKind.SCRIPT ? "a shell" : "Open MPI")
                    + " takes the carriage return for part of a value; convert the file with dos2unix");
        }
        for (Setting setting : possible) {
            entriesOf(setupOf(merged, kind), setting)
                    .filter(entry -> leftOut.all().containsKey(setting.name())
                            && !entry.text().equals(setting.text()))
                    .forEach(entry -> notes.add(entry.place() + " sets " + setting.name()
                            + " in a way that tune does not rewrite; change it there to " + setting.text()));
        }
        String remark = "#   " + leftOut.launchOptions();
        if (!leftOut.all().isEmpty()) {
            notes.add("the file cannot hold every setting; also give mpirun " + leftOut.launchOptions());
            if (!merged.lines().contains(remark)) {
                String lead = "# Not complete without these mpirun options, which this file cannot hold:";
                merged = inserted(merged, List.of(lead, remark), false, end);
            }
        }
        return new Written(merged, notes);
    }

    private List<Setting> wanted() {
        List<Setting> all = new ArrayList<>();
        settings.mca().forEach((name, text) -> all.add(Setting.onCommandLine(name, text)));
        settings.env().forEach((name, text) -> all.add(Setting.ofEnvFlag(name, text)));
        for (Setting setting : all) {
            if (!ONE_LINE.matcher(setting.name() + setting.text()).matches()) {
                throw new BadInputException(
                        "the setting " + Spelling.quote(setting.name()) + " holds a control character",
                        "rename the rail that it names");
            }
        }
        return all;
    }

    private FileKind kindOf(TextFile file) {
        boolean isEmpty = file.lines().stream().allMatch(SettingsWriter::isComment);
        FileKind needed =
                isEmpty && settings.mca().isEmpty() && !settings.env().isEmpty() ? FileKind.UCX : FileKind.USER;
        FileKind kind = FileKind.of(file)
                .filter(found ->
                        found != FileKind.USER || Layer.ofFile(file.name()).isPresent())
                .orElse(needed);
        if (!WRITABLE.contains(kind)) {
            throw new BadInputException(
                    file.place(),
                    "the file exists, and is not a parameter file, a ucx.conf or a shell script",
                    "choose another name");
        }
        if (!file.charset().equals(StandardCharsets.UTF_8)) {
            throw new BadInputException(
                    file.place(),
                    "the file is in " + file.charset() + ", which Open MPI, UCX and shells cannot read",
                    "save it as UTF-8 first");
        }
        boolean hasOptions = file.lines().stream().anyMatch(line -> line.matches("\\s*(--?mca|-x)\\s.*"));
        return kind == FileKind.USER && hasOptions ? FileKind.TUNE : kind;
    }

    private static Syntax syntaxOf(TextFile file, FileKind kind) {
        return switch (kind) {
            case SCRIPT -> file.lines().get(0).matches("#!.*csh\\b.*") ? Syntax.C_SHELL : Syntax.SHELL;
            case TUNE -> Syntax.FILE_OPTION;
            default -> Syntax.FILE_LINE;
        };
    }

    private static boolean canHold(FileKind kind, Setting setting) {
        boolean isMca = setting.namespace() == Namespace.MCA;
        return switch (kind) {
            case SCRIPT -> NAME_IN_SHELL.matcher(setting.name()).matches();
            case UCX -> !isMca;
            default ->
                (isMca || kind == FileKind.TUNE)
                        && NAME_IN_FILE.matcher(setting.name()).matches();
        };
    }

    private static String line(Syntax syntax, Setting setting) {
        return syntax == Syntax.FILE_LINE && setting.namespace() == Namespace.MCA
                ? setting.name() + " = " + setting.text()
                : syntax.write(setting.namespace(), setting.name(), setting.text());
    }

    /** Every line, option or item of a list that sets the name. */
    private Stream<Entry> entriesOf(Setup setup, Setting setting) {
        return Stream.concat(
                        setup.written(setting.namespace()),
                        setup.jobs().stream().flatMap(JobSettings::rivals))
                .filter(entry -> isSame(entry.setting(), setting))
                .distinct();
    }

    /** Of the whole statement or, where that sets other things too, of a value that stands beside its name. */
    private static Optional<Fix.Replacement> replacement(Setup setup, Entry entry, Setting setting) {
        Span name = entry.setting().spans().name();
        Span value = entry.setting().spans().value();
        Span whole = entry.setting().spans().whole();
        if (whole != null) {
            return Optional.of(new Fix.Replacement(whole, line(entry.syntax(), setting)));
        }
        if (name == null || value == null || value.line() != name.line() || value.column() < name.endColumn()) {
            return Optional.empty();
        }
        String between = setup.lineAt(name.place()).substring(name.endColumn() - 1, value.column() - 1);
        return Optional.of(new Fix.Replacement(value, setting.text()))
                .filter(edit ->
                        between.matches("\\h*=\\h*[\"']?") && edit.text().matches("[\\w.,:/]+"));
    }

    private boolean isSame(Setting one, Setting other) {
        return one.namespace() == other.namespace()
                && release.parameters()
                        .realName(one.name())
                        .equals(release.parameters().realName(other.name()));
    }

    /** Whether every launch of the file gets that value, as the release reads it. */
    private boolean holds(TextFile file, FileKind kind, Setting setting) {
        return setupOf(file, kind).jobs().stream()
                .allMatch(job -> job.settings().stream()
                        .anyMatch(got -> isSame(got, setting) && got.text().equals(setting.text())));
    }

    private Map<String, String> missing(TextFile file, FileKind kind, Namespace namespace) {
        Map<String, String> missing = new LinkedHashMap<>();
        wanted().stream()
                .filter(setting -> setting.namespace() == namespace && !holds(file, kind, setting))
                .forEach(setting -> missing.put(setting.name(), setting.text()));
        return missing;
    }

    private Setup setupOf(TextFile file, FileKind kind) {
        return new Setup(release, new SettingsFiles(List.of(new KnownFile(file, kind)), List.of()).readAs(release));
    }

    /** At the end, or after the comments at the top, where a batch system looks for its directives. */
    private static TextFile inserted(TextFile file, List<String> lines, boolean atTop, String end) {
        if (lines.isEmpty()) {
            return file;
        }
        List<String> old = file.lines();
        String text = String.join(end, lines);
        int before =
                atTop ? (int) old.stream().takeWhile(SettingsWriter::isComment).count() : old.size();
        if (before < old.size() || file.raw().endsWith("\n")) {
            return file.edited(List.of(new Fix.Replacement(Span.onLine(file.place(before + 1), 0, 0), text + end)));
        }
        int width = old.get(before - 1).length();
        return file.edited(
                List.of(new Fix.Replacement(Span.onLine(file.place(before), width, width), end + text + end)));
    }

    private static boolean isComment(String line) {
        return line.isBlank() || line.stripLeading().startsWith("#");
    }
}
