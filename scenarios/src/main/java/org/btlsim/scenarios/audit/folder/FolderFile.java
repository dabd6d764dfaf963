package org.btlsim.scenarios.audit.folder;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;

/**
 * A file of settings in a folder. It is read once, however many jobs get it.
 *
 * @param onlyLoads whether it says nothing of MPI, and matters just for the modules that it loads
 */
record FolderFile(SettingsFiles.Known known, boolean onlyLoads) {
    private static final Pattern LOADS = Pattern.compile("(?m)^\\h*+(?:module|ml)\\h");

    /** Reads it at once, so that a file which is refused spoils no job. */
    static FolderFile of(TextFile text, FileKind kind) {
        FolderFile file = new FolderFile(new SettingsFiles.Known(text, kind), false);
        file.source();
        return file;
    }

    /** For a script that does not concern Open MPI itself. */
    static Optional<FolderFile> ofLoader(TextFile text) {
        if (!LOADS.matcher(text.raw()).find() || !FileKind.of(text).equals(Optional.of(FileKind.SCRIPT))) {
            return Optional.empty();
        }
        try {
            return Optional.of(new FolderFile(of(text, FileKind.SCRIPT).known(), true));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    FolderFile edited(List<Replacement> replacements) {
        TextFile edited = text().edited(replacements);
        return edited.equals(text()) ? this : of(edited, kind());
    }

    TextFile text() {
        return known.file();
    }

    String name() {
        return text().name();
    }

    FileKind kind() {
        return known.kind();
    }

    Source source() {
        return known.source();
    }

    List<String> modules() {
        return known.modules();
    }

    Optional<Release> release() {
        return known.release();
    }

    boolean isModule() {
        return kind() == FileKind.LMOD || kind() == FileKind.TCL;
    }

    boolean isJobScript() {
        return kind() == FileKind.SCRIPT && source().launches().stream().anyMatch(launch -> launch.place() != null);
    }

    boolean isImage() {
        return kind() == FileKind.DOCKERFILE || kind() == FileKind.APPTAINER;
    }

    /** Many modules and scripts only load others, and leave nothing to judge. */
    boolean saysAnything() {
        Source source = source();
        return !onlyLoads
                && (!source.entries().isEmpty()
                        || !source.launches().isEmpty()
                        || source.facts().stream().anyMatch(fact -> !(fact instanceof Fact.Loaded)));
    }
}
