package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Syntax;

/** The shell's own commands that change variables or limits. */
record Builtins(ShellState shell, WordExpansion expansion, SettingsLedger ledger, FileReading reading) {
    private static final Set<String> DECLARATIONS = Set.of("export", "declare", "typeset", "local", "readonly");
    private static final Pattern SHELL_NAME = Pattern.compile("[A-Za-z_]\\w*");

    private static final Pattern ELEMENT = Pattern.compile("(?s)(\\w++)\\[.*");

    /** A name that arithmetic changes. */
    private static final Pattern COUNTED =
            Pattern.compile("(?<![\\w$])([A-Za-z_]\\w*+)\\h*+(?:[-+*/%<>]{0,2}=(?!=)|\\+\\+|--)");

    /**
     * Carries out a line of assignments or a declaration; false if it is neither.
     *
     * @param command the words after any leading assignments
     */
    boolean declares(List<Word> words, List<Word> command) {
        if (command.isEmpty()) {
            words.forEach(word -> assign(word.asAssignment().orElseThrow(), false));
            return true;
        }
        String name = command.get(0).keyword();
        if (!DECLARATIONS.contains(name)) {
            return false;
        }
        boolean exports = name.equals("export");
        boolean withdraws = false;
        for (Word word : command.subList(1, command.size())) {
            String option = word.keyword();
            if (option.startsWith("-") || option.startsWith("+")) {
                withdraws |= option.equals("+x") || (name.equals("export") && option.equals("-n"));
                exports = !withdraws && (exports || option.contains("x"));
            } else {
                if (name.equals("local")) {
                    shell.hide(word.asAssignment()
                            .map(own -> own.name().toString())
                            .orElse(option));
                }
                declare(word, exports, withdraws);
            }
        }
        return true;
    }

    private void declare(Word word, boolean exports, boolean withdraws) {
        Optional<Word.Assignment> assignment = word.asAssignment();
        if (assignment.isPresent()) {
            assign(assignment.get(), exports);
            return;
        }
        for (LocatedText field : expansion.fields(List.of(word))) {
            Optional<Variable> pair = Variable.parse(field, Syntax.SHELL);
            if (pair.isPresent()) {
                assignIfLegal(pair.get().exported(exports));
            } else if (withdraws) {
                shell.unset(field.toString());
            } else if (exports && field.isBlind()) {
                // It may name any of them.
                reading.spend(shell.settings().size());
                shell.settings().forEach(setting -> ledger.assign(shell, setting.exported(true)));
            } else if (exports) {
                // A variable that is exported first has no value until it is assigned.
                Variable unassigned = Variable.of(field, List.of(), true, Syntax.SHELL);
                ledger.assign(
                        shell, shell.find(field.toString()).orElse(unassigned).exported(true));
            }
        }
    }

    private void assignIfLegal(Variable variable) {
        String name = variable.name().toString();
        Place place = reading.place(variable.name().line());
        if (SHELL_NAME.matcher(name).matches()) {
            ledger.assign(shell, variable);
        } else if (variable.owner() != Namespace.OTHER && !variable.name().isKnown()) {
            reading.excuse(place.line(), "The name " + name);
        } else if (variable.owner() == Namespace.MCA) {
            String text = variable.values().get(0).toString();
            reading.notice(new Fact.BrokenLine(
                    place, Fact.Fault.NOT_A_SHELL_NAME, Fact.Outcome.SKIPPED, Namespace.MCA.nameOf(name), text));
        }
    }

    private void assign(Word.Assignment assignment, boolean exports) {
        String name = assignment.name().toString();
        ledger.assign(shell, variable(assignment, exports || shell.exports(name), Syntax.SHELL));
        if (!assignment.appends() && shell.knows(name)) {
            assignment.value().literal().ifPresent(text -> Conditions.settle(name, text, shell));
        }
    }

    /** The variables that stand before a command, for it alone. */
    List<Variable> variables(List<Word> assignments) {
        return assignments.stream()
                .map(word -> variable(word.asAssignment().orElseThrow(), true, Syntax.ASSIGNMENT))
                .toList();
    }

    private Variable variable(Word.Assignment assignment, boolean exported, Syntax syntax) {
        List<LocatedText> values = new ArrayList<>();
        String name = assignment.name().toString();
        // A list of options starts empty, but a setting may be inherited.
        if (assignment.appends() && (shell.find(name).isPresent() || Namespace.of(name) != Namespace.OTHER)) {
            Word.Reference old =
                    new Word.Reference(name, "@", null, true, assignment.name().line());
            values.addAll(expansion.fields(List.of(new Word(List.of(old)))));
        }
        values.addAll(expansion.values(assignment.value()));
        boolean isArray = assignment.value().parts().stream().anyMatch(Word.Elements.class::isInstance);
        return Variable.of(assignment.name(), isArray ? values : List.of(LocatedText.join(values)), exported, syntax);
    }

    /** Carries out any other builtin; false if the command is none. */
    boolean handles(String command, List<LocatedText> arguments) {
        List<String> texts = arguments.stream().map(LocatedText::toString).toList();
        switch (command) {
            case "unset", "unsetenv" -> texts.forEach(shell::unset);
            case "setenv" -> {
                if (!mayBeCShell()) {
                    return false;
                }
                assignInCShell(arguments, true);
            }
            case "set" -> set(arguments, texts);
            case "for", "foreach", "select" -> arguments.stream().limit(1).forEach(this::forget);
            case "read", "mapfile", "readarray", "getopts" -> arguments.forEach(this::forget);
            case "let", "@" -> count(LocatedText.spaced(arguments));
            case "shift" -> shift(texts.isEmpty() ? 1 : Allocation.count(texts.get(0)));
            case "ulimit" -> ulimit(arguments, texts);
            default -> {
                return assignsOtherwise(command, arguments, texts);
            }
        }
        return true;
    }

    /** The values of {@code printf -v NAME} and {@code NAME[i]=} are not worked out. */
    private boolean assignsOtherwise(String command, List<LocatedText> arguments, List<String> texts) {
        Matcher element = ELEMENT.matcher(command);
        if (element.matches()) {
            shell.find(element.group(1)).map(Variable::forgotten).ifPresent(shell::put);
            return true;
        }
        boolean prints =
                command.equals("printf") && texts.size() > 1 && texts.get(0).equals("-v");
        if (prints) {
            forget(arguments.get(1));
        }
        return prints;
    }

    private void count(LocatedText arithmetic) {
        COUNTED.matcher(arithmetic.toString()).results().forEach(name -> forget(arithmetic.group(name, 1)));
    }

    /** An unknown word may be several, and then nothing tells which are left. */
    private void shift(int places) {
        Optional<Variable> all = shell.find(ScriptFollower.ARGUMENTS);
        shell.unset(ScriptFollower.ARGUMENTS);
        all.filter(known -> places > 0 && known.values().stream().limit(places).noneMatch(LocatedText::isBlind))
                .ifPresent(known ->
                        shell.arguments(known.values().stream().skip(places).toList()));
    }

    private void set(List<LocatedText> arguments, List<String> texts) {
        if (texts.indexOf("--") == 0) {
            shell.arguments(arguments.subList(1, arguments.size()));
            return;
        }
        for (int i = 0; i < texts.size(); i++) {
            boolean namesIt = i + 1 < texts.size() && texts.get(i + 1).equals("allexport");
            if (texts.get(i).matches("[-+][a-z]*+") && (namesIt || texts.get(i).contains("a"))) {
                shell.exportsAll = texts.get(i).startsWith("-");
            }
        }
        if (!mayBeCShell()) {
            return;
        }
        if (texts.size() >= 3 && texts.get(1).equals("=")) {
            assignInCShell(
                    List.of(arguments.get(0), LocatedText.spaced(arguments.subList(2, arguments.size()))), false);
        } else if (texts.size() == 1) {
            Variable.parse(arguments.get(0), Syntax.C_SHELL)
                    .ifPresent(variable -> ledger.assign(shell, variable.exported(false)));
        }
    }

    /** Other shells have no setenv, and their set assigns nothing. */
    private boolean mayBeCShell() {
        return reading.shell().isEmpty() || reading.shell().endsWith("csh");
    }

    private void assignInCShell(List<LocatedText> arguments, boolean exported) {
        if (!arguments.isEmpty()) {
            LocatedText value = LocatedText.spaced(arguments.subList(1, arguments.size()));
            ledger.assign(shell, Variable.of(arguments.get(0), List.of(value), exported, Syntax.C_SHELL));
        }
    }

    private void forget(LocatedText name) {
        LocatedText unknown = LocatedText.unknown("$" + name, name.line());
        ledger.assign(shell, Variable.of(name, List.of(unknown), shell.exports(name.toString()), Syntax.SHELL));
    }

    private void ulimit(List<LocatedText> arguments, List<String> texts) {
        for (int i = 1; i < texts.size(); i++) {
            LocatedText limit = arguments.get(i);
            if (texts.get(i - 1).matches("-[SH]*l[SH]*")
                    && limit.isKnown()
                    && !texts.get(i).startsWith("-")) {
                reading.notice(new Fact.Memlock(reading.place(limit.line()), limit.toString(), null));
            }
        }
    }
}
