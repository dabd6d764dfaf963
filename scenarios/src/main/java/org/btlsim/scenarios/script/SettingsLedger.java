package org.btlsim.scenarios.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.LaunchLine;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.release.Release;

/** Keeps account of a script's settings: which launch had them, and which were replaced or left without effect. */
final class SettingsLedger {
    private static final int COST_OF_ENTRY = 30;

    /** How many of the last programs that are no launcher may stand for one. */
    private static final int MOST_PROGRAMS = 64;

    /** Any longer value that holds no setting counts as unknown, so that appending to it takes linear time. */
    private static final int LONGEST_VALUE = 1024;

    /** A program that ran with some environment, after so many launches. It may be a launcher that btlsim does not know. */
    private record Program(ShellState shell, int line, int launchesBefore) {}

    private final FileReading reading;
    private final Set<Launch> launches = new LinkedHashSet<>();
    private final Deque<Program> programs = new ArrayDeque<>();
    private final Set<Entry> exported = new HashSet<>();
    private final Set<Entry> used = new HashSet<>();

    /** Exported since a program last ran. */
    private Set<Entry> fresh = new HashSet<>();

    private final Map<Entry, Entry> predecessors = new HashMap<>();
    private final IdentityHashMap<Variable, Optional<Entry>> entryByVariable = new IdentityHashMap<>();

    SettingsLedger(FileReading reading) {
        this.reading = reading;
    }

    void assign(ShellState shell, Variable variable) {
        entryOf(variable).ifPresent(entry -> {
            Optional<Entry> old = shell.find(variable.name().toString()).flatMap(this::entryOf);
            old.ifPresent(fresh::remove);
            old.filter(earlier -> earlier.place().line() < entry.place().line())
                    .ifPresent(earlier -> predecessors.put(entry, earlier));
            if (variable.exported()) {
                exported.add(entry);
                fresh.add(entry);
            }
        });
        if (variable.name().toString().equals("PATH") && !variable.values().isEmpty()) {
            // The rest of the list was seen when it was put there.
            String first = variable.values().get(0).toString().split(":", 2)[0];
            shell.software = shell.software.naming(NamedRelease.inPath(first));
        }
        int length =
                variable.values().stream().mapToInt(value -> 1 + value.length()).sum();
        shell.put(length > LONGEST_VALUE && !variable.bearsOnLaunch() ? variable.forgotten() : variable);
    }

    /** The value has served some purpose, so replacing it later is no mistake. */
    void read(Variable variable) {
        entryOf(variable).ifPresent(used::add);
    }

    /** Some program has run with this environment. */
    void expose(ShellState shell, int line) {
        used.addAll(fresh);
        fresh = new HashSet<>();
        Program last = programs.peekLast();
        if (!exported.isEmpty()
                && (last == null || !last.shell().launchSummary().equals(shell.launchSummary()))) {
            programs.addLast(new Program(shell.copy(), line, launches.size()));
        }
        if (programs.size() > MOST_PROGRAMS) {
            programs.removeFirst();
        }
    }

    void launch(ShellState shell, int line, List<Entry> options, LaunchLine command, Optional<Release> release) {
        Launch bare = snapshot(shell);
        List<Entry> entries =
                Stream.concat(bare.entries().stream(), options.stream()).toList();
        launches.add(new Launch(
                reading.place(line),
                entries,
                bare.unset(),
                command,
                bare.software().naming(release)));
    }

    int launchCount() {
        return launches.size();
    }

    /** Keeps the environment of an image, given how many launches there were before it. */
    void closeImage(ShellState shell, int launchesBefore) {
        if (launches.size() == launchesBefore && !shell.settings().isEmpty()) {
            launches.add(snapshot(shell));
        }
    }

    private Launch snapshot(ShellState shell) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        Set<String> ofContainer = new HashSet<>();
        for (Variable variable : shell.settings()) {
            String inside = Namespace.insideContainer(variable.name().toString());
            boolean isForContainer = inside.length() < variable.name().length();
            if (variable.exported()) {
                read(variable);
            }
            entryOf(variable).ifPresent(entry -> {
                // What is meant for the container beats the host's variable of that name.
                if (isForContainer || !ofContainer.contains(inside)) {
                    Entry replaced =
                            entries.put(inside, variable.exported() ? entry : entry.placed(Placement.NOT_EXPORTED));
                    if (replaced != null) {
                        reading.account(replaced.place().line());
                    }
                } else {
                    reading.account(entry.place().line());
                }
            });
            if (isForContainer && variable.exported()) {
                ofContainer.add(inside);
            }
        }
        Set<String> unset = shell.unsetSettings();
        reading.spend((long) COST_OF_ENTRY * (entries.size() + unset.size()));
        return new Launch(null, List.copyOf(entries.values()), unset, LaunchLine.NONE, shell.software);
    }

    /**
     * The account, given the paths that reach the end of the script.
     *
     * @param outlivesLaunches whether the environment holds for later launches too, as that of an image does
     * @param written what the script writes to other files
     */
    Script close(List<ShellState> ends, boolean outlivesLaunches, Script written) {
        for (int i = ends.size() - 1; i >= 0; i--) {
            reading.notice(new Fact.Loaded(ends.get(i).software));
        }
        List<Launch> ofPrograms =
                programs.stream().map(program -> snapshot(program.shell())).toList();
        List<Entry> leftOver = leftOver(ends);
        boolean leavesEnvironment = outlivesLaunches || launches.isEmpty();
        List<Launch> own = new ArrayList<>(launches);
        List<Entry> standing = leftOver;
        if (leavesEnvironment) {
            // A script that launches nothing prepares an environment: that of its first path, unless another is taken.
            List<Launch> environments =
                    ends.stream().map(this::snapshot).distinct().toList();
            standing = completed(environments.get(0)).entries();
            for (int i = environments.size() - 1; i >= 0 && (launches.isEmpty() || !leftOver.isEmpty()); i--) {
                own.add(environments.get(i));
            }
        }
        own.replaceAll(this::completed);
        List<Launch> all = new ArrayList<>(written.launches());
        all.addAll(withPrograms(own, ofPrograms));
        if (launches.isEmpty() && (standing.isEmpty() || all.size() == 1)) {
            all.remove(all.size() - 1);
        }
        if (leavesEnvironment) {
            // These launches do not inherit the environment that this same file leaves behind.
            Set<String> unset =
                    standing.stream().map(entry -> entry.setting().variable()).collect(Collectors.toSet());
            all.replaceAll(
                    launch -> new Launch(launch.place(), launch.entries(), unset, launch.line(), launch.software()));
        }
        return new Script(
                Stream.concat(written.entries().stream(), standing.stream()).toList(), all);
    }

    /** A program that had a setting which no launch has is taken for a launch, or that setting would go unjudged. */
    private List<Launch> withPrograms(List<Launch> own, List<Launch> ofPrograms) {
        Set<Entry> judged =
                own.stream().flatMap(launch -> launch.entries().stream()).collect(Collectors.toSet());
        boolean endsBare =
                !launches.isEmpty() && own.get(own.size() - 1).entries().isEmpty();
        Deque<Launch> all = new ArrayDeque<>(own);
        List<Program> ran = List.copyOf(programs);
        for (int i = ran.size() - 1; i >= 0; i--) {
            Launch seen = completed(ofPrograms.get(i));
            List<Entry> entries = seen.entries().stream()
                    .filter(entry -> entry.placement() == Placement.PLAIN)
                    .toList();
            if (judged.addAll(entries)) {
                Launch launch = new Launch(
                        reading.place(ran.get(i).line()), entries, seen.unset(), LaunchLine.NONE, seen.software());
                // It gives the final values only if it follows a launch that had none.
                if (endsBare && ran.get(i).launchesBefore() == launches.size()) {
                    all.addLast(launch);
                    endsBare = false;
                } else {
                    all.addFirst(launch);
                }
            }
        }
        return List.copyOf(all);
    }

    private List<Entry> leftOver(List<ShellState> ends) {
        Set<Entry> left = new LinkedHashSet<>();
        for (ShellState shell : ends) {
            for (Variable variable : shell.settings()) {
                entryOf(variable)
                        .filter(entry -> variable.exported() && !used.contains(entry))
                        .ifPresent(entry -> left.add(entry.placed(Placement.TOO_LATE)));
            }
        }
        return List.copyOf(left);
    }

    /** Adds the settings that were replaced unused, and drops unexported ones that are exported later or feed an option. */
    private Launch completed(Launch launch) {
        Set<String> options = launch.entries().stream()
                .filter(entry -> entry.layer() != Layer.ENVIRONMENT)
                .map(Entry::name)
                .collect(Collectors.toSet());
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : launch.entries()) {
            Entry plain = entry.placed(Placement.PLAIN);
            if (entry.placement() != Placement.NOT_EXPORTED) {
                entries.addAll(withWasted(entry));
            } else if (used.contains(plain) && (options.contains(entry.name()) || entry.namespace() == Namespace.UCX)) {
                reading.account(entry.place().line());
            } else if (!exported.contains(plain)) {
                entries.add(entry);
            }
        }
        return launch.withEntries(entries);
    }

    private Deque<Entry> withWasted(Entry entry) {
        Deque<Entry> history = new ArrayDeque<>(List.of(entry));
        for (Entry old = predecessors.get(entry); old != null && !used.contains(old); old = predecessors.get(old)) {
            reading.spend(COST_OF_ENTRY);
            history.addFirst(old);
        }
        return history;
    }

    private Optional<Entry> entryOf(Variable variable) {
        return variable.owner() == Namespace.OTHER
                ? Optional.empty()
                : entryByVariable.computeIfAbsent(variable, unseen -> variable.entry(Layer.ENVIRONMENT, reading));
    }
}
