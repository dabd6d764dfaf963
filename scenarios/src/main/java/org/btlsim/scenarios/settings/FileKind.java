package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.setup.Entry;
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
    LMOD("lmod", "Lmod modulefile"),
    TCL("tcl", "Tcl modulefile"),
    MPIJOB("mpijob", "Kubernetes MPIJob"),
    OMPI_INFO("ompi_info", "output of ompi_info"),
    MODPROBE("modprobe", "modprobe.d file"),
    LIMITS("limits", "limits.conf"),
    ULIMIT("ulimit", "output of ulimit");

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

    String label() {
        return label;
    }

    /** The kind that a file's name and content show, if any. */
    public static Optional<FileKind> of(TextFile file) {
        return new KindDetector(file).detect();
    }

    Source read(TextFile file, Release release) {
        if (this != OMPI_INFO && file.raw().length() > LONGEST.bytes()) {
            throw new BadInputException(
                    file.place(),
                    "the file is past the limit of " + LONGEST + " for its kind (" + label + ")",
                    "cut it down to its settings and launches");
        }
        return switch (this) {
            case SITE -> new ParameterFileReader(file, this, Layer.SITE_FILE, release).read();
            case USER -> new ParameterFileReader(file, this, Layer.USER_FILE, release).read();
            case OVERRIDE -> new ParameterFileReader(file, this, Layer.OVERRIDE_FILE, release).read();
            case TUNE ->
                release.has(SettingsTrait.PRRTE_LAUNCHER)
                        ? new StrictTuneReader(file).read()
                        : new ParameterFileReader(file, this, Layer.TUNE_FILE, release).read();
            case UCX -> UcxFileReader.read(file);
            case SCRIPT -> follow(file, Syntax.SHELL, reading -> JobScriptReader.steps(file, reading));
            case DOCKERFILE -> follow(file, Syntax.DOCKERFILE, reading -> new DockerfileReader(reading).steps(file));
            case LMOD -> follow(file, Syntax.LMOD, reading -> new LmodReader(file, reading).steps());
            case TCL -> follow(file, Syntax.TCL, reading -> TclReader.steps(LocatedText.of(file.text(), 1), reading));
            case MPIJOB -> follow(file, Syntax.CONTAINER_ENV, reading -> new MpiJobReader(file).steps());
            case ENV -> EnvironmentReader.read(file);
            case OMPI_INFO -> new OmpiInfoReader(file, release).read();
            case MODPROBE -> source(file, List.of(), HostLimitsReader.modprobe(file));
            case LIMITS -> source(file, List.of(), HostLimitsReader.limits(file));
            case ULIMIT -> source(file, List.of(), HostLimitsReader.ulimit(file));
        };
    }

    Source source(TextFile file, List<Entry> entries, List<Fact> facts) {
        return new Source(file.name(), label, file.lines(), entries, List.of(), facts);
    }

    private Source follow(TextFile file, Syntax syntax, Function<FileReading, Step> reader) {
        FileReading reading = new FileReading(file);
        Script script = Script.follow(reader.apply(reading), syntax, reading);
        return new Source(file.name(), label, file.lines(), script.entries(), script.launches(), script.facts());
    }
}
