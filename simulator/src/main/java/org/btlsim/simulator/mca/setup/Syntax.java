package org.btlsim.simulator.mca.setup;

import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.text.ShellWords;

/** The ways of writing a setting. A corrected line is written in the way of the faulty one. */
public enum Syntax {
    FILE_LINE,
    FILE_OPTION,
    SHELL,
    /** Before a command, or as an argument of {@code env} or a container runtime. */
    ASSIGNMENT,
    /** In a list that is split at commas, such as that of srun's {@code --export}. */
    COMMA_LIST,
    /** An item of {@code mca_base_env_list}. */
    ENV_LIST,
    C_SHELL,
    ENVIRONMENT_DUMP,
    LAUNCH_OPTION,
    LAUNCH_EXPORT,
    DOCKERFILE,
    LMOD,
    TCL,
    CONTAINER_ENV,
    SCENARIO,
    /** In a file of another kind, of which only the names are read: with the prefix, or without. */
    VARIABLE_ONLY,
    NAME_ONLY;

    /** Whether Open MPI itself reads the text, with no shell in between to take off quotes and comments. */
    public boolean isParameterFile() {
        return this == FILE_LINE || this == FILE_OPTION;
    }

    /** Whether a name stands without its variable's prefix. */
    public boolean hasBareNames() {
        return isParameterFile() || this == LAUNCH_OPTION || this == SCENARIO || this == NAME_ONLY;
    }

    public String write(String name, String text) {
        return write(Namespace.MCA, name, text);
    }

    public String write(Namespace namespace, String name, String text) {
        String variable = namespace.variableOf(name);
        return switch (this) {
            case FILE_LINE -> name + "=" + text;
            case FILE_OPTION ->
                namespace == Namespace.MCA ? "--mca " + name + " " + text : "-x " + variable + "=" + text;
            case SHELL -> "export " + ShellWords.quote(variable) + "=" + ShellWords.quote(text);
            case ASSIGNMENT -> ShellWords.quote(variable) + "=" + ShellWords.quote(text);
            case COMMA_LIST ->
                text.contains(",")
                        ? SHELL.write(namespace, name, text) + " # above, and not in this list, which commas split"
                        : ASSIGNMENT.write(namespace, name, text);
            case ENV_LIST -> variable + "=" + text + " in " + EnvList.NAME;
            case VARIABLE_ONLY -> variable;
            case NAME_ONLY -> name;
            case C_SHELL -> "setenv " + ShellWords.quote(variable) + " " + ShellWords.quote(text);
            case ENVIRONMENT_DUMP -> variable + "=" + text;
            case LAUNCH_OPTION -> namespace.option() + " " + ShellWords.quote(name) + " " + ShellWords.quote(text);
            case LAUNCH_EXPORT -> "-x " + ShellWords.quote(variable + "=" + text);
            case DOCKERFILE -> "ENV " + variable + "=" + quoted(text, "$");
            case LMOD -> "setenv(" + quoted(variable, "") + ", " + quoted(text, "") + ")";
            case TCL -> "setenv " + variable + " " + quoted(text, "$[");
            case CONTAINER_ENV -> "- {name: " + variable + ", value: " + quoted(text, "") + "}";
            case SCENARIO -> name + ": " + quoted(text, "");
        };
    }

    private static String quoted(String text, String alsoEscaped) {
        String escaped = text;
        for (char special : ("\\\"" + alsoEscaped).toCharArray()) {
            escaped = escaped.replace(String.valueOf(special), "\\" + special);
        }
        return "\"" + escaped + "\"";
    }
}
