package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.setup.Launch;
import org.jspecify.annotations.Nullable;

/** Tells a file's kind: by a name that settles it, else by what its lines look like. */
final class KindDetector {
    /** Enough of a line to tell its form, which keeps the patterns quick on any input. */
    private static final int HEAD = 200;

    private static final String FRAMEWORKS =
            "btl|bml|pml|mtl|osc|coll|mpi|opal|orte|oob|mca|plm|ras|rmaps|hwloc|prte|pmix|smsc";
    private static final Pattern TEMPLATE_SUFFIX =
            Pattern.compile("\\.(j2|jinja2?|in|erb|tmpl|tpl|tftpl|template|epp|mako|mustache|hbs)$");

    /** A program in one of these may hold the same lines as a script, and is none. */
    private static final Set<String> OTHER_LANGUAGES =
            Set.of(("py eb c h cc cpp cxx hpp cu f f90 java go rs js ts rb pl pm pp r jl m nix"
                            + " scm sls tf toml xml cmake m4 am mk spec nf smk groovy ipynb makefile jenkinsfile snakefile vagrantfile")
                    .split(" ", 0));

    /** The patterns that were used so far. Most files are told by their names, and need none. */
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private final TextFile file;
    private final String name;
    private final String path;
    private List<String> lines = List.of();

    KindDetector(TextFile file) {
        this.file = file;
        path = file.name().toLowerCase(Locale.ROOT);
        name = TEMPLATE_SUFFIX.matcher(Launch.baseName(path)).replaceFirst("");
    }

    /** Whether the name says that some tool rewrites the file before its use. */
    static boolean isTemplate(TextFile file) {
        return TEMPLATE_SUFFIX.matcher(file.name()).find();
    }

    /** The extension under any template's own, or the whole name if there is none. */
    String type() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Whether the comments at its top name an interpreter or address a scheduler. A manual has words before those. */
    boolean startsAsScript() {
        return file.raw()
                .lines()
                .map(String::strip)
                .takeWhile(line -> line.isEmpty() || line.startsWith("#"))
                .anyMatch(line ->
                        pattern("#!|#(SBATCH|PBS|BSUB|\\$)\\s++-").matcher(line).lookingAt());
    }

    Optional<FileKind> detect() {
        if (OTHER_LANGUAGES.contains(type())
                || pattern("#!.{0,40}\\b(python|perl|ruby|node|Rscript|julia|make)")
                        .matcher(file.raw())
                        .lookingAt()) {
            return Optional.empty();
        }
        return Optional.ofNullable(byName()).or(this::byContent);
    }

    private Optional<FileKind> byContent() {
        lines = file.lines().stream()
                .map(line -> line.substring(0, Math.min(line.length(), HEAD)).stripTrailing())
                .filter(line -> !line.isEmpty())
                .toList();
        if (isNamed(".*\\.(ya?ml|json)")) {
            return Optional.of(FileKind.MPIJOB).filter(kind -> isManifest());
        }
        return Optional.ofNullable(byTellingLine()).or(() -> Optional.ofNullable(byShape()));
    }

    private @Nullable FileKind byName() {
        Optional<Layer> layer = Layer.ofFile(name);
        if (isNamed(".*\\.(t?csh|[bd]ash|[kz]?sh|slurm|sbatch|pbs|qsub|lsf)|\\.(bashrc|.*profile)")) {
            return FileKind.SCRIPT;
        } else if (layer.isPresent() && !isNamed(".*\\.(ya?ml|md|rst|patch|diff)")) {
            return switch (layer.get()) {
                case SITE_FILE -> FileKind.SITE;
                case OVERRIDE_FILE -> FileKind.OVERRIDE;
                default -> FileKind.USER;
            };
        } else if (isNamed("(.*[._-])?ucx\\.conf(\\..*)?")
                && !path.contains("ld.so.conf")
                && !path.contains("modprobe")) {
            return FileKind.UCX;
        } else if (name.endsWith(".tune")) {
            return FileKind.TUNE;
        } else if (isNamed("(docker|container)file([._-].*)?|.*\\.(docker|container)file")) {
            return FileKind.DOCKERFILE;
        } else if (name.endsWith(".lua")) {
            return FileKind.LMOD;
        } else if (name.endsWith(".tcl") || file.raw().stripLeading().startsWith("#%Module")) {
            return FileKind.TCL;
        } else if (name.equals("limits.conf") || (path.contains("limits.d/") && !startsAsScript())) {
            return FileKind.LIMITS;
        }
        return path.contains("modprobe") && !isNamed(".*\\.(ya?ml|md)") && !startsAsScript() ? FileKind.MODPROBE : null;
    }

    private boolean isManifest() {
        return any("(apiVersion|kind):\\s|\\s*containers:|[\\s{]*\"(apiVersion|kind)\"\\s*:");
    }

    private @Nullable FileKind byTellingLine() {
        if (any("(?i)Bootstrap:\\s*\\w")
                || (any("%(post|environment|runscript)\\b") && !any("%(prep|description)\\b"))) {
            return FileKind.APPTAINER;
        } else if (!lines.isEmpty() && lines.get(0).startsWith("FROM ")) {
            return FileKind.DOCKERFILE;
        } else if (any("#!.*sh\\b|#(SBATCH|PBS|BSUB)\\s")) {
            return FileKind.SCRIPT;
        } else if (any("\\s*(Open MPI: \\d|MCA \\w+( \\w+)?: )|ompi:version:full:|mca:\\w+:\\w+:(param|version):")) {
            return FileKind.OMPI_INFO;
        } else if (isManifest()) {
            return FileKind.MPIJOB;
        } else if (any("FROM\\s+\\S+(\\s+\\S+){0,3}$|ENV\\s+(OMPI|UCX)_")) {
            return FileKind.DOCKERFILE;
        } else if (any("\\s*(setenv|pushenv|prepend_path|whatis)\\s*\\(")) {
            return FileKind.LMOD;
        } else if (any("\\s*(module-whatis|prepend-path)\\s")) {
            return FileKind.TCL;
        } else if (any("\\s*options\\s+[\\w-]+\\s+(\\w+=|\\\\$)")) {
            return FileKind.MODPROBE;
        } else if (any("\\s*[^\\s#]+\\s+(soft|hard|-)\\s+(memlock|nofile|stack|nproc|core)\\s")) {
            return FileKind.LIMITS;
        }
        return isUlimitOutput() ? FileKind.ULIMIT : null;
    }

    /** A bare number could be anything, so it counts only under a telling name or after its command. */
    private boolean isUlimitOutput() {
        boolean isNamed = name.contains("limit") || name.contains("memlock") || any(".*ulimit -[SH]*l$");
        return any("(?i)max locked memory\\s")
                || lines.equals(List.of("unlimited"))
                || (isNamed && any("\\s*(\\d+|unlimited)$") && lines.size() <= 2);
    }

    private @Nullable FileKind byShape() {
        boolean hasOptions = any("\\s*--?(mca|x)\\s");
        boolean hasParameters = any("\\s*(export\\s+)?(" + FRAMEWORKS + ")([_.][\\w.:-]*)?\\s*=");
        boolean hasExports = any("\\s*((export|declare -x|typeset -x)\\s+[A-Z_]|setenv\\s+[A-Z_]|ulimit\\s+-)")
                || any(JobScriptReader.PROMPT.pattern() + "(export|setenv)\\s+(OMPI|UCX|PRTE)_");
        boolean isAllComments =
                lines.stream().allMatch(line -> line.stripLeading().startsWith("#"));
        if (name.endsWith(".conf") && (hasParameters || hasOptions || isAllComments || any("\\s*OMPI_MCA_"))) {
            return FileKind.USER;
        } else if (name.endsWith(".conf") && any("UCX_\\w+\\s*=") && !hasExports) {
            return FileKind.UCX;
        } else if (any("(rails|hosts):")) {
            return null;
        } else if (any("BASH_FUNC_|SHLVL=\\d|_=/") || (isNamedAsDump() && !hasExports)) {
            return FileKind.ENV;
        } else if (any("(?![\\w.]+=\\S*$)(\\s*|[^#]*[\\s/;(]|" + JobScriptReader.PROMPT.pattern()
                        + ")(mpirun|mpiexec|orterun|prterun|srun|mpirun_rsh)(\\.\\w+)?\\s+\\S")
                || hasExports) {
            return FileKind.SCRIPT;
        } else if (any(
                        "(APPTAINERENV_|SINGULARITYENV_)?((?i:OMPI_MCA_)\\S+|(PRTE_MCA|PMIX_MCA|VIADEV|(MPI_)?UCX)_\\w+)=")
                || (any("PATH=") && any("HOME="))) {
            return FileKind.ENV;
        } else if (hasOptions) {
            return FileKind.TUNE;
        }
        return hasParameters ? FileKind.USER : null;
    }

    private boolean isNamedAsDump() {
        return isNamed("(print)?env(ironment)?([._-].*)?") && any("[A-Z_][A-Z0-9_]*=");
    }

    boolean isNamed(String regex) {
        return pattern(regex).matcher(name).matches();
    }

    private boolean any(String start) {
        Matcher matcher = pattern(start).matcher("");
        return lines.stream().anyMatch(line -> matcher.reset(line).lookingAt());
    }

    private static Pattern pattern(String regex) {
        return PATTERNS.computeIfAbsent(regex, Pattern::compile);
    }
}
