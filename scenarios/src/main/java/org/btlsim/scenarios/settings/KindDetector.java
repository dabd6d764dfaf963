package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

    private final String name;
    private final String path;
    private final List<String> lines;

    KindDetector(TextFile file) {
        path = file.name().toLowerCase(Locale.ROOT);
        name = Launch.baseName(path);
        lines = file.lines().stream()
                .map(line -> line.substring(0, Math.min(line.length(), HEAD)).stripTrailing())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    Optional<FileKind> detect() {
        return Optional.ofNullable(byName())
                .or(() -> Optional.ofNullable(byTellingLine()))
                .or(() -> Optional.ofNullable(byShape()));
    }

    private @Nullable FileKind byName() {
        Optional<Layer> layer = Layer.ofFile(name);
        if (layer.isPresent()) {
            return switch (layer.get()) {
                case SITE_FILE -> FileKind.SITE;
                case OVERRIDE_FILE -> FileKind.OVERRIDE;
                default -> FileKind.USER;
            };
        } else if (name.matches("(.*[._-])?ucx\\.conf(\\..*)?") && !path.contains("ld.so.conf")) {
            return FileKind.UCX;
        } else if (name.endsWith(".tune")) {
            return FileKind.TUNE;
        } else if (name.matches("(docker|container)file([._-].*)?|.*\\.dockerfile")) {
            return FileKind.DOCKERFILE;
        } else if (name.endsWith(".lua")) {
            return FileKind.LMOD;
        } else if (name.endsWith(".tcl") || (!lines.isEmpty() && lines.get(0).startsWith("#%Module"))) {
            return FileKind.TCL;
        } else if (name.matches(".*\\.(t?csh|[bd]ash|[kz]?sh|slurm|sbatch|pbs|qsub|lsf)|\\.(bashrc|.*profile)")) {
            return FileKind.SCRIPT;
        } else if (name.equals("limits.conf") || path.contains("limits.d/")) {
            return FileKind.LIMITS;
        }
        return path.contains("modprobe") ? FileKind.MODPROBE : null;
    }

    private @Nullable FileKind byTellingLine() {
        if (any("#!.*sh\\b|#(SBATCH|PBS|BSUB)\\s")) {
            return FileKind.SCRIPT;
        } else if (any("\\s*(Open MPI: \\d|MCA \\w+( \\w+)?: )|ompi:version:full:|mca:\\w+:\\w+:(param|version):")) {
            return FileKind.OMPI_INFO;
        } else if (any("(apiVersion|kind):\\s|\\s*containers:|[\\s{]*\"(apiVersion|kind)\"\\s*:")) {
            return FileKind.MPIJOB;
        } else if (any("FROM\\s+\\S+(\\s+\\S+){0,3}$|ENV\\s+OMPI_")) {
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
        boolean hasExports = any("\\s*((export|declare -x|typeset -x)\\s+[A-Z_]|setenv\\s+[A-Z_]|ulimit\\s+-)");
        if (name.endsWith(".conf") && (hasParameters || hasOptions || any("\\s*OMPI_MCA_"))) {
            return FileKind.USER;
        } else if (name.endsWith(".conf") && any("UCX_\\w+\\s*=") && !hasExports) {
            return FileKind.UCX;
        } else if (name.matches(".*\\.(ya?ml|json)") || any("(rails|hosts):")) {
            return null;
        } else if (any("BASH_FUNC_|SHLVL=\\d|_=/") || (isNamedAsDump() && !hasExports)) {
            return FileKind.ENV;
        } else if (any("(?![\\w.]+=\\S*$)(\\s*|[^#]*[\\s/;(])(mpirun|mpiexec|orterun|srun|mpirun_rsh)(\\.\\w+)?\\s+\\S")
                || hasExports) {
            return FileKind.SCRIPT;
        } else if (any("(?i)OMPI_MCA_\\S+=|(VIADEV|(MPI_)?UCX)_\\w+=") || (any("PATH=") && any("HOME="))) {
            return FileKind.ENV;
        } else if (hasOptions) {
            return FileKind.TUNE;
        }
        return hasParameters ? FileKind.USER : null;
    }

    private boolean isNamedAsDump() {
        return name.matches("(print)?env(ironment)?([._-].*)?") && any("[A-Z_][A-Z0-9_]*=");
    }

    private boolean any(String start) {
        Matcher matcher = Pattern.compile(start).matcher("");
        return lines.stream().anyMatch(line -> matcher.reset(line).lookingAt());
    }
}
