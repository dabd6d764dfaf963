package org.btlsim.scenarios.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.LaunchLine;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.MpirunOption;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Release;

/** Reads the options of one mpirun or srun line. */
final class LaunchReader {
    /** The options of srun that take the next word, unless they have {@code =}. */
    private static final Set<String> SRUN_OPTIONS =
            Set.of(("n N c p t o e J w x A C m G D i d q r ntasks nodes cpus-per-task"
                            + " ntasks-per-node nodelist partition time output error job-name account mem gres gpus mpi cpu-bind distribution export"
                            + " container-image container-mounts")
                    .split(" ", 0));

    private static final Set<String> WRAPPERS =
            Set.of("env", "apptainer", "singularity", "docker", "podman", "shifter");
    private static final Pattern MCA_OPTION = Pattern.compile("(g|o|prte|pmix)?mca");
    private static final Pattern NEXT_OPTION = Pattern.compile("--?[A-Za-z]");
    private static final Pattern CUT_SHORT = Pattern.compile("\\\\\\h++(?:#.*)?$");

    /** What a manual or a format puts for options, and an option that follows an unknown text without a blank. */
    private static final Pattern STAND_IN = Pattern.compile("(?s)\\[[\\w-].*|\\.{3}|…|%s|\\{}|\\$[\\w{.}()]++--\\w.*");

    private final ShellState shell;
    private final SettingsLedger ledger;
    private final FileReading reading;
    private final List<Entry> entries = new ArrayList<>();
    private final List<LaunchLine.Option> options = new ArrayList<>();
    private final List<String> tuneFiles = new ArrayList<>();
    private final Deque<LocatedText> words = new ArrayDeque<>();

    /** The first program with its arguments. */
    private final List<LocatedText> program = new ArrayList<>();

    private boolean isSrun;
    private boolean afterProgram;
    private int colons;
    private int unknownWords;

    /** Whether the last word was unknown, and so may be an option that takes the next. */
    private boolean mayTakeValue;

    LaunchReader(ShellState shell, SettingsLedger ledger, FileReading reading) {
        this.shell = shell;
        this.ledger = ledger;
        this.reading = reading;
    }

    void read(List<LocatedText> command) {
        words.addAll(command);
        LocatedText launcher = words.element().toString().startsWith("-") ? words.element() : words.remove();
        String name = Launch.baseName(launcher.toString());
        isSrun = name.equals("srun");
        boolean isCutShort = dropsEscapedBlank();
        while (!words.isEmpty()) {
            word(words.remove());
        }
        if (program.isEmpty()) {
            checkEnd(command.get(command.size() - 1).line(), isCutShort);
        }
        // The program may be a wrapper itself, and what that sets reaches the ranks last.
        for (Variable variable : WrapperVariables.in(wrappers())) {
            variable.entry(Layer.LAUNCH_EXPORT, reading).ifPresent(entries::add);
        }
        boolean isNamed = isSrun || CommandLine.isMpirun(name);
        LaunchLine line = new LaunchLine(
                isNamed ? name : "", isNamed ? reading.span(launcher) : null, options, tuneFiles, hosts(command));
        String prefix = options.stream()
                .filter(option -> option.word().equals("prefix"))
                .map(LaunchLine.Option::value)
                .collect(Collectors.joining());
        ledger.launch(shell, launcher.line(), entries, line, NamedRelease.inPath(launcher + " " + prefix));
    }

    /** For a command that shows no program. The next line tells whether it was meant to go on. */
    private void checkEnd(int line, boolean hasEscapedBlank) {
        String next = reading.line(line + 1).strip();
        boolean goesOn = NEXT_OPTION.matcher(next).lookingAt();
        if (hasEscapedBlank && (unknownWords == 0 || goesOn)) {
            reading.broken(line, Fact.Fault.BLANK_AFTER_BACKSLASH, Fact.Outcome.FATAL);
        } else if (unknownWords == 0
                && reading.line(line).endsWith("\\")
                && next.startsWith("#")
                && next.endsWith("\\")
                && !reading.line(line + 2).isBlank()) {
            reading.broken(line + 1, Fact.Fault.COMMENT_IN_COMMAND, Fact.Outcome.FATAL);
        }
    }

    /** A blank after the backslash at a line's end is an argument, and the command ends with it. */
    private boolean dropsEscapedBlank() {
        if (words.stream().anyMatch(this::isBrokenComment)) {
            while (!isBrokenComment(words.removeLast())) {
                reading.spend(1);
            }
            return true;
        }
        LocatedText last = words.peekLast();
        String text = last == null ? "" : last.toString();
        if (last == null
                || text.stripTrailing().length() != text.length() - 1
                || !CUT_SHORT
                        .matcher(reading.line(last.lineAt(text.length() - 1)))
                        .find()) {
            return false;
        }
        words.removeLast();
        if (!text.isBlank()) {
            words.add(last.strip());
        }
        return true;
    }

    /** The escaped blank is part of the word, so the # after it starts no comment. */
    private boolean isBrokenComment(LocatedText word) {
        return word.toString().startsWith(" #")
                && CUT_SHORT.matcher(reading.line(word.line())).find();
    }

    /** The program's words from the first that is a wrapper; any other program's {@code -e} is its own. */
    private List<LocatedText> wrappers() {
        return program.stream()
                .dropWhile(word -> !WRAPPERS.contains(Launch.baseName(word.toString())))
                .toList();
    }

    private int hosts(List<LocatedText> command) {
        // A lone unknown word at the end is the program. Anywhere else it may hold options.
        boolean isProgram = unknownWords == 1
                && program.isEmpty()
                && command.get(command.size() - 1).isBlind();
        if (!isProgram
                && (unknownWords > 0
                        || program.isEmpty()
                        || CommandLine.isTalker(program.get(0).toString()))) {
            return 0;
        }
        return isSrun
                ? HostCount.ofSrun(command.stream().map(LocatedText::toString).toList(), shell.allocation)
                : HostCount.ofMpirun(options, shell.allocation);
    }

    private void word(LocatedText word) {
        String text = word.toString();
        String option = text.substring(text.startsWith("--") ? 2 : text.startsWith("-") ? 1 : 0);
        boolean mayBeValue = mayTakeValue;
        mayTakeValue = false;
        if (text.equals(":")) {
            colons++;
            afterProgram = false;
        } else if (afterProgram && text.equals("--")) {
            // What follows is meant for the program, and those built on PaRSEC have an --mca of their own.
            while (!words.isEmpty() && !words.element().toString().equals(":")) {
                LocatedText own = words.remove();
                if (colons == 0) {
                    program.add(own);
                }
            }
        } else if (!afterProgram && (word.isBlind() || STAND_IN.matcher(text).matches())) {
            // It may be options or the program; taking it for options accuses nothing that follows.
            reading.unresolved(word.line(), "The argument " + text);
            mayTakeValue = true;
            unknownWords++;
        } else if (text.startsWith("-") && MCA_OPTION.matcher(option).matches()) {
            mca(word, option);
        } else if (text.startsWith("-") && !afterProgram) {
            option(word, option.split("=", 2)[0]);
        } else if (!mayBeValue) {
            afterProgram = true;
            if (colons == 0) {
                program.add(word);
            }
        }
    }

    private void option(LocatedText word, String option) {
        int equals = word.toString().indexOf('=');
        boolean isSwitch = isSrun ? !SRUN_OPTIONS.contains(option) : isMpirunSwitch(option);
        boolean follows = !isSwitch
                && !words.isEmpty()
                && !words.element().toString().startsWith("-")
                && !words.element().toString().equals(":");
        LocatedText value = equals >= 0 ? word.from(equals + 1) : follows ? words.remove() : null;
        keep(
                equals >= 0 ? word.slice(0, equals) : word,
                Stream.ofNullable(value).toList());
        if (value == null) {
            return;
        }
        switch (isSrun == option.equals("export") ? option : "") {
            case "export" -> value.split(",").forEach(pair -> export(pair, Syntax.COMMA_LIST));
            case "x" -> export(value, Syntax.LAUNCH_EXPORT);
            case "genv", "env" -> {
                // Those of MPICH's mpiexec take a name and a value as one word or two.
                boolean isPair = value.toString().contains("=") || words.isEmpty();
                export(isPair ? value : LocatedText.join(List.of(value, words.remove()), "="), Syntax.ASSIGNMENT);
            }
            case "tune", "am", "amca" -> tuneFiles.addAll(ComponentList.items(value.toString()));
            case "app" -> reading.unresolved(word.line(), "The appfile " + value);
            default -> {}
        }
    }

    /** An option that no release has is taken to have a value. */
    private static boolean isMpirunSwitch(String option) {
        return MpirunOption.named(option).filter(known -> !known.takesValue()).isPresent();
    }

    private void keep(LocatedText name, List<LocatedText> arguments) {
        Span first = reading.span(name);
        Span last = arguments.isEmpty() ? first : reading.span(arguments.get(arguments.size() - 1));
        Span whole = first == null || last == null
                ? null
                : StatementSpans.ofOption(
                        reading.line(first.line()),
                        first,
                        last,
                        LocatedText.spaced(arguments).toString());
        Setting.Spans spans =
                new Setting.Spans(first, arguments.isEmpty() ? null : reading.span(arguments.get(0)), whole);
        options.add(new LaunchLine.Option(
                name.toString(),
                arguments.stream().map(LocatedText::toString).toList(),
                name.isKnown() && arguments.stream().allMatch(LocatedText::isKnown),
                reading.place(name.line()),
                spans,
                colons,
                unknownWords == 0));
    }

    private void export(LocatedText pair, Syntax syntax) {
        Variable.parse(pair, syntax)
                .flatMap(variable -> variable.entry(Layer.LAUNCH_EXPORT, reading))
                .ifPresent(entry -> entries.add(colons > 0 ? entry.placed(Placement.FOR_ONE_PROGRAM) : entry));
    }

    private void mca(LocatedText word, String option) {
        LocatedText name = words.poll();
        if (name == null) {
            return;
        }
        LocatedText value = name.toString().contains("=") ? null : words.poll();
        if (!afterProgram) {
            keep(word, Stream.concat(Stream.of(name), Stream.ofNullable(value)).toList());
        }
        if (!name.isKnown()) {
            reading.excuse(name.line(), "The name " + name);
            mayTakeValue = true;
        } else if (value == null || isNextOption(name.toString(), value.toString())) {
            String[] pair = name.toString().split("=", 2);
            reading.notice(new Fact.BrokenLine(
                    reading.place(name.line()),
                    Fact.Fault.OPTION_WITHOUT_VALUE,
                    Fact.Outcome.FATAL,
                    pair[0],
                    pair.length > 1 ? pair[1] : null));
        } else if (afterProgram && !isOpenMpis(name.toString())) {
            // PaRSEC and others have an --mca of their own.
            reading.excuse(name.line(), "What the program does with --mca " + name);
        } else if (placement(option) == Placement.FOR_RUNTIME && !McaNames.isPointToPoint(name.toString())) {
            Namespace owner = option.equals("prtemca") ? Namespace.PRTE : Namespace.PMIX;
            entries.add(reading.parameter(owner, name, value, Layer.LAUNCH_OPTION, Syntax.LAUNCH_OPTION));
        } else {
            entries.add(reading.parameter(Namespace.MCA, name, value, Layer.LAUNCH_OPTION, Syntax.LAUNCH_OPTION)
                    .placed(placement(option)));
        }
    }

    private static boolean isOpenMpis(String name) {
        return McaNames.isPointToPoint(name)
                || Release.all().stream().anyMatch(release -> NameTable.OMPI.has(name, release));
    }

    /** mpirun takes any word for the value, and that of a name such as plm_rsh_args may well start with dashes. */
    private static boolean isNextOption(String name, String value) {
        return value.equals("-mca")
                || value.equals("--mca")
                || (value.startsWith("--") && McaNames.isPointToPoint(name));
    }

    private Placement placement(String option) {
        if (isSrun) {
            return Placement.AFTER_SRUN;
        } else if (option.startsWith("p")) {
            return Placement.FOR_RUNTIME;
        } else if (colons > 0) {
            return afterProgram ? Placement.AFTER_COLON_AND_PROGRAM : Placement.AFTER_COLON;
        } else if (afterProgram) {
            return Placement.AFTER_PROGRAM;
        }
        return option.equals("gmca") ? Placement.GLOBAL : Placement.PLAIN;
    }
}
