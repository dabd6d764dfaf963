package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Syntax;

/** Finds the settings that wrappers pass on: {@code env NAME=value}, {@code docker run -e}, {@code sbatch --export}. */
final class WrapperVariables {
    private static final Pattern OPTION = Pattern.compile("(--env|--export|-e|-v|-x|-g?env)(=?)(.*)", Pattern.DOTALL);

    /** After these, a bare {@code NAME=value} is a variable. */
    private static final Set<String> SETTERS = Set.of("env", "sudo", "mpirun_rsh", "ssh");

    /** Their {@code --env} takes a list, where that of Docker takes one variable. */
    private static final Set<String> APPTAINER = Set.of("apptainer", "singularity");

    private WrapperVariables() {}

    static List<Variable> in(List<LocatedText> words) {
        List<Variable> found = new ArrayList<>();
        boolean takesBare = false;
        boolean isApptainer = false;
        for (int i = 0; i < words.size(); i++) {
            String text = words.get(i).toString();
            takesBare |= SETTERS.contains(Launch.baseName(text));
            isApptainer |= APPTAINER.contains(Launch.baseName(text));
            Matcher option = OPTION.matcher(text);
            if (option.matches() && (!option.group(3).isEmpty() || i + 1 < words.size())) {
                LocatedText value = option.group(3).isEmpty()
                        ? words.get(++i)
                        : words.get(i).group(option, 3);
                boolean hasPairs =
                        value.toString().indexOf('=') != value.toString().lastIndexOf('=');
                boolean isList = Set.of("--export", "-v").contains(option.group(1)) || (isApptainer && hasPairs);
                (isList ? value.split(",") : List.of(value))
                        .forEach(pair -> add(pair, isList ? Syntax.COMMA_LIST : Syntax.ASSIGNMENT, found));
            } else if (takesBare) {
                add(words.get(i), Syntax.ASSIGNMENT, found);
            }
        }
        return found;
    }

    private static void add(LocatedText pair, Syntax syntax, List<Variable> found) {
        Variable.parse(pair, syntax)
                .filter(variable -> variable.owner() != Namespace.OTHER)
                .ifPresent(found::add);
    }
}
