package org.btlsim.scenarios.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads the options of one mpirun or srun line. */
final class LaunchReader {
    /** The options of mpirun that take no value. Any other is taken to have one. */
    private static final Set<String> SWITCHES =
            Set.of(("v verbose q quiet d s V version xml tag-output timestamp-output"
                            + " merge-stderr-to-stdout report-state-on-timeout get-stack-traces report-child-jobs-separately"
                            + " index-argv-by-rank preload-binary do-not-resolve do-not-launch display-map display-devel-map"
                            + " display-topo display-diffable-map display-allocation display-devel-allocation nolocal"
                            + " oversubscribe nooversubscribe bycore bynode byslot bysocket pernode use-hwthread-cpus"
                            + " bind-to-core bind-to-socket bind-to-none report-bindings set-cwd-to-session-dir tv debug"
                            + " debug-devel debug-daemons debug-daemons-file leave-session-attached output-proctable noprefix"
                            + " show-progress enable-recovery disable-recovery continuous novm allow-run-as-root"
                            + " fwd-mpirun-port hetero hetero-nodes loadbalance no-ready-msg stop-on-exec stop-in-init")
                    .split(" ", 0));

    private final ShellState shell;
    private final SettingsLedger ledger;
    private final FileReading reading;
    private final List<Entry> entries = new ArrayList<>();
    private final List<String> tuneFiles = new ArrayList<>();
    private final Deque<LocatedText> words = new ArrayDeque<>();
    private boolean isSrun;
    private boolean afterProgram;
    private boolean afterColon;

    LaunchReader(ShellState shell, SettingsLedger ledger, FileReading reading) {
        this.shell = shell;
        this.ledger = ledger;
        this.reading = reading;
    }

    void read(List<LocatedText> command) {
        words.addAll(command);
        LocatedText launcher = words.element().toString().startsWith("-") ? words.element() : words.remove();
        isSrun = Launch.baseName(launcher.toString()).equals("srun");
        while (!words.isEmpty()) {
            word(words.remove());
        }
        ledger.launch(shell, launcher.line(), entries, tuneFiles);
    }

    private void word(LocatedText word) {
        String text = word.toString();
        String option = text.replaceFirst("^--?", "");
        if (text.equals(":")) {
            afterColon = true;
            afterProgram = false;
        } else if (word.isBlind() && !afterProgram) {
            // It may be options or the program; taking it for options accuses nothing that follows.
            reading.notice(new Fact.Unresolved(reading.place(word.line()), "The argument " + text));
        } else if (!text.startsWith("-")) {
            afterProgram = true;
        } else if (option.matches("(g|o|prte|pmix)?mca")) {
            mca(option);
        } else if (isSrun) {
            srunOption(word, option);
        } else if (!afterProgram) {
            mpirunOption(word, option);
        }
    }

    private void mpirunOption(LocatedText word, String option) {
        if (SWITCHES.contains(option)) {
            return;
        }
        Optional<LocatedText> value = valueOf(word);
        if (option.equals("x")) {
            value.ifPresent(this::export);
        } else if (option.equals("tune") || option.startsWith("tune=")) {
            value.ifPresent(files -> tuneFiles.addAll(ComponentList.items(files.toString())));
        } else if (option.equals("app")) {
            value.ifPresent(
                    file -> reading.notice(new Fact.Unresolved(reading.place(word.line()), "The appfile " + file)));
        }
    }

    private void srunOption(LocatedText word, String option) {
        if (option.equals("export") || option.startsWith("export=")) {
            valueOf(word).ifPresent(list -> list.split(",").forEach(this::export));
        }
    }

    private Optional<LocatedText> valueOf(LocatedText option) {
        int equals = option.toString().indexOf('=');
        if (equals >= 0) {
            return Optional.of(option.from(equals + 1));
        }
        boolean follows = !words.isEmpty() && !words.element().toString().matches("(?s)-.*|:");
        return follows ? Optional.of(words.remove()) : Optional.empty();
    }

    private void export(LocatedText pair) {
        Variable.parse(pair, Syntax.LAUNCH_EXPORT)
                .flatMap(variable -> variable.entry(Layer.LAUNCH_EXPORT, reading))
                .ifPresent(entry -> entries.add(afterColon ? entry.placed(Placement.FOR_ONE_PROGRAM) : entry));
    }

    private void mca(String option) {
        LocatedText name = words.poll();
        if (name == null) {
            return;
        }
        Place place = reading.place(name.line());
        LocatedText value = name.toString().contains("=") ? null : words.poll();
        if (!name.isKnown()) {
            reading.notice(new Fact.Unresolved(place, "The name " + name));
        } else if (value == null || isNextOption(name.toString(), value.toString())) {
            String[] pair = name.toString().split("=", 2);
            reading.notice(new Fact.BrokenLine(
                    place,
                    Fact.Fault.OPTION_WITHOUT_VALUE,
                    Fact.Outcome.FATAL,
                    pair[0],
                    pair.length > 1 ? pair[1] : null));
        } else if (name.toString().equals("mca_base_env_list")) {
            value.split(";").forEach(this::export);
        } else if (placement(option) != Placement.FOR_RUNTIME || McaNames.isPointToPoint(name.toString())) {
            entries.add(reading.parameter(name, value, Layer.LAUNCH_OPTION, Syntax.LAUNCH_OPTION)
                    .placed(placement(option)));
        }
    }

    /** mpirun takes any word for the value, and that of a name such as plm_rsh_args may well start with dashes. */
    private static boolean isNextOption(String name, String value) {
        return value.matches("--?mca") || (value.startsWith("--") && McaNames.isPointToPoint(name));
    }

    private Placement placement(String option) {
        if (isSrun) {
            return Placement.AFTER_SRUN;
        } else if (option.startsWith("p")) {
            return Placement.FOR_RUNTIME;
        } else if (afterColon) {
            return afterProgram ? Placement.AFTER_COLON_AND_PROGRAM : Placement.AFTER_COLON;
        } else if (afterProgram) {
            return Placement.AFTER_PROGRAM;
        }
        return option.equals("gmca") ? Placement.GLOBAL : Placement.PLAIN;
    }
}
