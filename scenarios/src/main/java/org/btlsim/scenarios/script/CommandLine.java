package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/** Finds the launcher in a command, behind any wrappers such as env, time, ssh, sbatch or a container runtime. */
final class CommandLine {
    private static final Pattern MPIRUN =
            Pattern.compile("(?:mpirun|mpiexec|orterun|prterun|oshrun|shmemrun)(?:[._-]openmpi[\\w.-]*|\\.real)?");
    private static final List<String> MPI_WORDS = List.of("mca", "MCA_", "UCX_", "mpirun", "mpiexec", "srun", "terun");
    private static final Set<String> MPIRUN_OPTIONS = words("--mca -mca -np --tune");
    private static final Set<String> SHELLS = words("sh bash zsh dash ksh csh tcsh");
    private static final Pattern TAKES_COMMANDS = Pattern.compile("-[a-z]*c[a-z]*");
    private static final Pattern BACKSLASH_N = Pattern.compile("\\\\n");

    /** These run a command on another host, which does not get this environment. */
    private static final Set<String> REMOTE = words("ssh rsh pdsh clush pssh");

    /** These run a line of shell that is one of their arguments, or their input. */
    private static final Set<String> RUNNERS =
            words("ssh rsh pdsh clush pssh sbatch qsub bsub su runuser sg script watch at parallel");

    /** An image's own command is most often a shell. */
    private static final Pattern CONTAINERS =
            Pattern.compile("shell|[\\w-]*docker|podman|apptainer|singularity|enroot|chroot");

    private static final Set<String> DOWNLOADERS = words("wget curl tar spack conda mamba micromamba eb");

    /** Commands that run none of their arguments and are no MPI program. */
    private static final Set<String> TALKERS = words("echo printf cat ls cd which type whereis man grep sed awk ldd"
            + " module ml spack mkdir rm cp mv ln chmod date hostname pwd sleep test [ [[ : true false"
            + " alias exit return source . apt apt-get yum dnf pip readlink dirname pkill killall pgrep tee"
            + " wget curl tar touch chown sort uniq head tail wc cut tr printenv wait scontrol nvidia-smi");

    private final List<LocatedText> arguments;
    private final List<String> texts;
    private final List<String> names;

    /** The position of the command itself, after any sudo. */
    private final int command;

    /** The position of the launcher, or past the end if there is none. */
    private final int launcher;

    CommandLine(List<LocatedText> arguments) {
        this.arguments = arguments;
        this.texts = arguments.stream().map(LocatedText::toString).toList();
        this.names = texts.stream()
                .map(text -> text.contains(" ") ? text : Launch.baseName(text))
                .toList();
        this.command = names.get(0).equals("sudo") && names.size() > 1 ? 1 : 0;
        int mpirun = indexOf(MPIRUN.asMatchPredicate());
        int disguised = mpirun < names.size() ? mpirun : disguisedLauncher();
        this.launcher = disguised < names.size() ? disguised : indexOf("srun"::equals);
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", 0));
    }

    /** Whether a text may hold a launch or a setting. */
    static boolean mayLaunch(String text) {
        return MPI_WORDS.stream().anyMatch(text::contains);
    }

    static boolean isMpirun(String name) {
        return MPIRUN.matcher(name).matches();
    }

    static boolean isTalker(String program) {
        return TALKERS.contains(Launch.baseName(program));
    }

    private int indexOf(Predicate<String> wanted) {
        int index = 0;
        while (index < names.size() && !wanted.test(names.get(index))) {
            index++;
        }
        return index;
    }

    /** mpirun may hide in a variable, or be the entry point of a container that is given only its options. */
    private int disguisedLauncher() {
        int option = indexOf(MPIRUN_OPTIONS::contains);
        for (int i = 0; option < names.size() && i <= option; i++) {
            boolean mayHide = i == 0
                    ? !arguments.get(0).isKnown() || texts.get(0).startsWith("-")
                    : !arguments.get(i).isKnown()
                            && texts.get(i).toLowerCase(Locale.ROOT).matches(".*mpi_?(run|exec).*");
            if (mayHide) {
                return i;
            }
        }
        return names.size();
    }

    List<String> texts() {
        return texts;
    }

    int line() {
        return arguments.get(0).line();
    }

    boolean onlyTalks() {
        return TALKERS.contains(names.get(command))
                || (names.get(0).equals("conda") && !names.contains("run"))
                || (names.get(0).equals("env") && names.size() == 1)
                || (names.get(0).equals("command") && names.contains("-v"))
                || (launches()
                        && names.size() == launcher + 2
                        && names.get(launcher + 1).matches("-V|--?version|--help"));
    }

    boolean launches() {
        return launcher < names.size();
    }

    /** The launcher and its arguments. */
    List<LocatedText> fromLauncher() {
        return arguments.subList(launcher, arguments.size());
    }

    boolean isRemote() {
        return runs(REMOTE);
    }

    /** Whether one of some programs is the command, or stands behind sudo, timeout or the like. */
    private boolean runs(Set<String> programs) {
        return indexOf(programs::contains) < Math.min(launcher, command == 0 ? 3 : 8);
    }

    /** The release that the command fetches, unpacks or installs. */
    Optional<Release> download() {
        return DOWNLOADERS.contains(names.get(command)) && !names.contains("load") && !names.contains("unload")
                ? NamedRelease.inPath(String.join(" ", texts))
                : Optional.empty();
    }

    /** The nodes that sbatch or salloc asks for. */
    Optional<Allocation> allocation() {
        return runs(Set.of("sbatch", "salloc"))
                ? Optional.of(Allocation.ofSlurm(texts.subList(0, launcher)))
                : Optional.empty();
    }

    /** What a command that only talks prints; null if that is not known. */
    @Nullable
    LocatedText printed(@Nullable LocatedText input) {
        List<LocatedText> rest = arguments.subList(command + 1, arguments.size());
        String first = rest.isEmpty() ? "" : rest.get(0).toString();
        return switch (names.get(command)) {
            case "tee" -> input;
            case "cat" -> rest.isEmpty() || first.equals("-") ? input : null;
            // The echo of sh needs no -e for that.
            case "echo" ->
                first.matches("-[neE]++") && !first.equals("-e")
                        ? null
                        : LocatedText.spaced(rest.subList(first.equals("-e") ? 1 : 0, rest.size()))
                                .replaced(BACKSLASH_N, "\n");
            case "printf" ->
                first.equals("%s\\n")
                        ? LocatedText.join(rest.subList(1, rest.size()), "\n")
                        : first.contains("%") || rest.size() != 1
                                ? null
                                : rest.get(0).replaced(BACKSLASH_N, "\n");
            default -> null;
        };
    }

    List<LocatedText> teeFiles() {
        return arguments.stream()
                .skip(names.get(command).equals("tee") ? command + 1 : arguments.size())
                .filter(word -> !word.toString().startsWith("-"))
                .toList();
    }

    /** The commands that it hands to a shell: after {@code sh -c}, to ssh or {@code sbatch --wrap}, or as input. */
    Optional<LocatedText> script(@Nullable LocatedText input) {
        int shell = indexOf(SHELLS::contains);
        if (launcher < shell && !names.get(launcher).equals("srun")) {
            // The shell is only the program that mpirun starts.
            return Optional.empty();
        }
        for (int i = shell + 1; i + 1 < names.size(); i++) {
            if (names.get(i).length() < 10
                    && TAKES_COMMANDS.matcher(names.get(i)).matches()) {
                return Optional.of(arguments.get(i + 1));
            }
        }
        boolean isRunner = runs(RUNNERS);
        for (int i = 1; isRunner && i < launcher; i++) {
            String text = texts.get(i);
            if (text.contains(" ") && mayLaunch(text) && !text.startsWith("--export")) {
                return Optional.of(arguments.get(i).from(text.startsWith("--") ? text.indexOf('=') + 1 : 0));
            }
        }
        boolean readsCommands = !launches()
                && (isRunner || shell < names.size() || indexOf(CONTAINERS.asMatchPredicate()) < names.size());
        return Optional.ofNullable(input).filter(text -> readsCommands && mayLaunch(text.toString()));
    }

    /** The settings that the wrappers before the launcher add. */
    List<Variable> variables() {
        return WrapperVariables.in(arguments.subList(0, launcher));
    }

    /** A file of variables that a container runtime reads. */
    Optional<String> environmentFile() {
        return Optional.of(Allocation.last(texts, "--env-file", "--env-file"))
                .filter(file -> !file.isEmpty() && launches());
    }

    /** The names given to {@code env -u}. */
    List<String> unset() {
        return IntStream.range(1, launcher)
                .filter(i -> names.get(i - 1).equals("-u"))
                .mapToObj(names::get)
                .toList();
    }
}
