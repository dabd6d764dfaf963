package org.btlsim.scenarios.settings;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.units.Size;

/** The kinds of file that hold settings. */
public enum FileKind {
    SITE("site", "site parameter file"),
    USER("user", "user parameter file"),
    OVERRIDE("override", "override file"),
    TUNE("tune", "tune file"),
    UCX("ucx", "ucx.conf"),
    SCRIPT("script", "job script"),
    ENV("env", "environment dump"),
    DOCKERFILE("dockerfile", "Dockerfile"),
    APPTAINER("apptainer", "Apptainer definition"),
    LMOD("lmod", "Lmod modulefile"),
    TCL("tcl", "Tcl modulefile"),
    MPIJOB("mpijob", "Kubernetes MPIJob"),
    OMPI_INFO("ompi_info", "output of ompi_info"),
    MODPROBE("modprobe", "modprobe.d file"),
    LIMITS("limits", "limits.conf"),
    ULIMIT("ulimit", "output of ulimit"),
    /** Any other file that holds settings, of which only the names are read. */
    OTHER("other", "file of another kind (names only)");

    /** Each line of these can make a finding, so all but ompi_info have a lower limit than other files. */
    private static final Size LONGEST = Size.ofMiB(1);

    private final String word;
    private final String label;

    FileKind(String word, String label) {
        this.word = word;
        this.label = label;
    }

    /** As {@code --kind} spells it. */
    public String word() {
        return word;
    }

    public static List<String> words() {
        return Stream.of(values()).map(FileKind::word).toList();
    }

    String label() {
        return label;
    }

    /** The kind that a file's name and content show, if any. It is never {@link #OTHER}, since other readers come first. */
    public static Optional<FileKind> of(TextFile file) {
        return new KindDetector(file).detect();
    }

    /** Whether releases differ in how they read it. */
    boolean dependsOnRelease() {
        return EnumSet.of(SITE, USER, OVERRIDE, TUNE, OMPI_INFO).contains(this);
    }

    Source read(TextFile file, Release release) {
        if (this != OMPI_INFO && file.raw().length() > LONGEST.bytes()) {
            throw new BadInputException(
                    file.place(),
                    "the file is past the limit of " + LONGEST + " for its kind (" + label + ")",
                    "cut it down to its settings and launches");
        }
        FileReading reading = new FileReading(file);
        return switch (this) {
            case OMPI_INFO -> new OmpiInfoReader(file, release).read();
            case MODPROBE -> source(reading, Script.EMPTY, HostLimitsReader.modprobe(file));
            case LIMITS -> source(reading, Script.EMPTY, HostLimitsReader.limits(file));
            case ULIMIT -> source(reading, Script.EMPTY, HostLimitsReader.ulimit(file));
            case OTHER -> source(reading, NamesReader.read(reading), List.of());
            default -> {
                // Open MPI's own parsers see a carriage return as it is.
                LocatedText text = LocatedText.of(dependsOnRelease() ? file.raw() : file.text(), 1);
                boolean isTemplate = KindDetector.isTemplate(file);
                boolean fillsVariables = (dependsOnRelease() || this == UCX || this == ENV) && isTemplate;
                boolean hasBraces = this == TCL || this == LMOD || this == MPIJOB;
                Script found = Template.merged(
                        Template.renderings(isTemplate ? Template.inJinja(text) : text, hasBraces, reading).stream()
                                .map(rendering -> fillsVariables ? Template.withoutVariables(rendering) : rendering)
                                .map(rendering -> read(rendering, reading, release))
                                .toList(),
                        reading);
                yield source(reading, found, SettingMentions.unread(found, reading, this == LMOD));
            }
        };
    }

    private Script read(LocatedText text, FileReading reading, Release release) {
        return switch (this) {
            case SITE -> new ParameterFileReader(reading, Layer.SITE_FILE, release).read(text);
            case USER -> new ParameterFileReader(reading, Layer.USER_FILE, release).read(text);
            case OVERRIDE -> new ParameterFileReader(reading, Layer.OVERRIDE_FILE, release).read(text);
            case TUNE ->
                release.has(SettingsTrait.PRRTE_LAUNCHER)
                        ? new StrictTuneReader(reading).read(text)
                        : new ParameterFileReader(reading, Layer.TUNE_FILE, release).read(text);
            case UCX -> new UcxFileReader(reading).read(text);
            case ENV -> EnvironmentReader.read(text, reading);
            case SCRIPT -> Script.follow(JobScriptReader.steps(text, reading), Syntax.SHELL, reading);
            case DOCKERFILE -> Script.ofImage(new DockerfileReader(reading).steps(text), Syntax.DOCKERFILE, reading);
            case APPTAINER -> Script.ofImage(ApptainerReader.steps(text, reading), Syntax.SHELL, reading);
            case LMOD -> Script.follow(new LmodReader(text, reading).steps(), Syntax.LMOD, reading);
            case TCL -> Script.follow(TclReader.steps(text, reading), Syntax.TCL, reading);
            case MPIJOB -> Script.follow(new MpiJobReader(text, reading).steps(), Syntax.CONTAINER_ENV, reading);
            case OMPI_INFO, MODPROBE, LIMITS, ULIMIT, OTHER -> Script.EMPTY;
        };
    }

    private Source source(FileReading reading, Script found, List<Fact> more) {
        List<Fact> facts =
                Stream.concat(reading.facts().stream(), more.stream()).toList();
        return new Source(reading.file().name(), label, reading.lines(), found.entries(), found.launches(), facts);
    }
}
