package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Syntax;

/** Finds the launcher in a command, behind any wrappers such as env, time, timeout or a container runtime. */
final class CommandLine {
    private static final Pattern MPIRUN =
            Pattern.compile("(?:mpirun|mpiexec|orterun|prterun|oshrun|shmemrun)(?:[._-]openmpi[\\w.-]*)?");
    private static final Pattern MENTIONS_LAUNCH = Pattern.compile("mpirun|mpiexec|srun|-mca");
    private static final Set<String> SHELLS = Set.of("sh", "bash", "zsh", "dash", "ksh");
    private static final Set<String> MPIRUN_OPTIONS = Set.of("--mca", "-mca", "-np", "--tune");

    /** Commands that run none of their arguments and are no MPI program. */
    private static final Set<String> TALKERS = Set.of(("echo printf cat ls cd which type whereis man grep sed awk ldd"
                    + " module ml spack conda mkdir rm cp mv ln chmod date hostname pwd sleep test [ [[ : true false"
                    + " alias exit return source . apt apt-get yum dnf pip readlink dirname pkill killall pgrep tee")
            .split(" ", 0));

    private final List<LocatedText> arguments;
    private final List<String> names;

    /** The position of the launcher, or past the end if there is none. */
    private final int launcher;

    CommandLine(List<LocatedText> arguments) {
        this.arguments = arguments;
        this.names =
                arguments.stream().map(word -> Launch.baseName(word.toString())).toList();
        int mpirun = indexOf(name -> MPIRUN.matcher(name).matches());
        int named = mpirun < names.size() ? mpirun : indexOf("srun"::equals);
        // mpirun may hide in a variable, or be the entry point of a container that is given only its options.
        boolean mayHide = !arguments.get(0).isKnown() || names.get(0).startsWith("-");
        boolean isDisguised = mayHide && indexOf(MPIRUN_OPTIONS::contains) < names.size();
        this.launcher = named == names.size() && isDisguised ? 0 : named;
    }

    static boolean mayLaunch(String commands) {
        return MENTIONS_LAUNCH.matcher(commands).find();
    }

    private int indexOf(Predicate<String> wanted) {
        return (int) names.stream().takeWhile(wanted.negate()).count();
    }

    boolean onlyTalks() {
        return TALKERS.contains(names.get(0))
                || (names.get(0).equals("command") && names.contains("-v"))
                || (launches()
                        && names.size() == launcher + 2
                        && names.get(launcher + 1).matches("-V|--version|--help"));
    }

    boolean launches() {
        return launcher < names.size();
    }

    /** Whether a launcher stands before any shell, which then is only the program that it starts. */
    boolean launchesFirst() {
        return launcher < indexOf(SHELLS::contains) && !names.get(launcher).equals("srun");
    }

    /** The launcher and its arguments; for a program that is started directly, its first word alone. */
    List<LocatedText> fromLauncher() {
        return launches() ? arguments.subList(launcher, arguments.size()) : arguments.subList(0, 1);
    }

    /** The parameter file that the command's output goes to, which the lexer leaves as its last word. */
    Optional<LocatedText> parameterFile() {
        int last = arguments.size() - 1;
        return last >= 2 && names.get(last - 1).equals(">") ? Optional.of(arguments.get(last)) : Optional.empty();
    }

    /** What a plain echo writes to its {@link #parameterFile}. */
    Optional<LocatedText> echoed() {
        return names.get(0).equals("echo") && !names.get(1).startsWith("-")
                ? Optional.of(LocatedText.spaced(arguments.subList(1, arguments.size() - 2)))
                : Optional.empty();
    }

    /** The commands given to {@code sh -c}. */
    Optional<LocatedText> script() {
        for (int i = indexOf(SHELLS::contains) + 1; i + 1 < names.size(); i++) {
            if (names.get(i).matches("-[a-z]*+") && names.get(i).contains("c")) {
                return Optional.of(arguments.get(i + 1));
            }
        }
        return Optional.empty();
    }

    /** The settings that the wrappers add, as in {@code env NAME=value} and {@code docker run -e NAME=value}. */
    List<Variable> variables() {
        return arguments.subList(0, launcher).stream()
                .flatMap(word -> Variable.parse(word, Syntax.ENVIRONMENT_DUMP).stream())
                .filter(variable -> variable.owner() != Namespace.OTHER)
                .toList();
    }

    /** The names given to {@code env -u}. */
    List<String> unset() {
        return IntStream.range(1, launcher)
                .filter(i -> names.get(i - 1).equals("-u"))
                .mapToObj(names::get)
                .toList();
    }
}
