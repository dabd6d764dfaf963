package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;

/** A file of settings whose kind is settled. It is read once, however many jobs get it, and any thread may ask it. */
public final class KnownFile {
    /** For a kind that every release reads alike. */
    private static final Release ANY = Release.newestWith(List.of()).orElseThrow();

    private final TextFile text;
    private final FileKind kind;
    private final Map<Release, Source> readings = new ConcurrentHashMap<>();

    public KnownFile(TextFile text, FileKind kind) {
        this.text = text;
        this.kind = kind;
    }

    /** Reads it at once, so that a file which is refused spoils no job. */
    public static KnownFile read(TextFile text, FileKind kind) {
        KnownFile file = new KnownFile(text, kind);
        file.source();
        return file;
    }

    /** This same object, unless the replacements touch it. */
    public KnownFile edited(List<Fix.Replacement> replacements) {
        TextFile edited = text.edited(replacements);
        return edited.equals(text) ? this : new KnownFile(edited, kind);
    }

    public TextFile text() {
        return text;
    }

    public String name() {
        return text.name();
    }

    public FileKind kind() {
        return kind;
    }

    Source readAs(Release release) {
        return readings.computeIfAbsent(kind.dependsOnRelease() ? release : ANY, key -> kind.read(text, key));
    }

    /** As the newest release reads it. */
    public Source source() {
        return readAs(ANY);
    }

    public boolean isJobScript() {
        return kind == FileKind.SCRIPT && source().launches().stream().anyMatch(launch -> launch.place() != null);
    }

    /** The release that it names; empty if it names none, or several. */
    public Optional<Release> release() {
        return SettingsFiles.only(releases());
    }

    List<Release> releases() {
        if (kind == FileKind.OMPI_INFO) {
            return OmpiInfoReader.release(text).stream().toList();
        }
        return OwnRelease.of(text, kind)
                .map(List::of)
                .orElseGet(() -> kind.dependsOnRelease() || kind == FileKind.OTHER ? List.of() : source().releases());
    }
}
