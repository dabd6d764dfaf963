package org.btlsim.scenarios.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** Keeps account of a script's settings: which launch had them, and which were replaced or left without effect. */
final class SettingsLedger {
    private static final int COST_OF_ENTRY = 30;
    private static final Pattern FILE_LINE = Pattern.compile("\\s*+([\\w.-]++)\\s*+=\\s*+(.*)");

    private final FileReading reading;
    private final Set<Launch> launches = new LinkedHashSet<>();
    private final Set<Entry> written = new LinkedHashSet<>();
    private final Set<Entry> exported = new HashSet<>();
    private final Set<Entry> used = new HashSet<>();
    private final Map<Entry, Entry> predecessors = new HashMap<>();

    SettingsLedger(FileReading reading) {
        this.reading = reading;
    }

    void assign(ShellState shell, Variable variable) {

        entryOf(variable).ifPresent(entry -> {
            shell.find(variable.name().toString())
                    .flatMap(this::entryOf)
                    .filter(old -> old.place().line() < entry.place().line())
                    .ifPresent(old -> predecessors.put(entry, old));
            if (variable.exported()) {
                exported.add(entry);
            }
        });
        shell.put(variable);
    }

    /** The value has served some purpose, so replacing it later is no mistake. */
    void read(Variable variable) {
        entryOf(variable).ifPresent(used::add);
    }

    /** Some program has run with this environment. */
    void expose(ShellState shell) {
        reading.spend((long) COST_OF_ENTRY * shell.settings().size());
        shell.settings().stream().filter(Variable::exported).forEach(this::read);
    }

    void launch(ShellState shell, int line, List<Entry> options, List<String> tuneFiles) {
        launches.add(snapshot(shell, reading.place(line), options, tuneFiles));
    }

    /** The script writes to a parameter file, as Dockerfiles often do. */
    void write(LocatedText file, Optional<LocatedText> echoed) {
        Matcher line = FILE_LINE.matcher(echoed.map(LocatedText::toString).orElse(""));
        if (echoed.isPresent() && line.matches()) {
            Layer layer = Layer.ofFile(file.toString()).orElse(Layer.USER_FILE);
            LocatedText text = echoed.get();
            LocatedText value = text.slice(
                    line.start(2), line.start(2) + line.group(2).stripTrailing().length());
            written.add(reading.parameter(text.slice(line.start(1), line.end(1)), value, layer, Syntax.FILE_LINE));
        } else {
            reading.notice(new Fact.Unresolved(reading.place(file.line()), "What this writes to " + file));
        }
    }

    int launchCount() {
        return launches.size();
    }

    /** Keeps the environment of an image, given how many launches there were before it. */
    void closeImage(ShellState shell, int launchesBefore) {
        if (launches.size() == launchesBefore && !shell.settings().isEmpty()) {
            launches.add(snapshot(shell, null, List.of(), List.of()));
        }
    }

    private Launch snapshot(ShellState shell, @Nullable Place place, List<Entry> options, List<String> tuneFiles) {
        expose(shell);
        List<Entry> entries = new ArrayList<>();
        for (Variable variable : shell.settings()) {
            entryOf(variable)
                    .ifPresent(
                            entry -> entries.add(variable.exported() ? entry : entry.placed(Placement.NOT_EXPORTED)));
        }
        entries.addAll(options);
        return new Launch(place, entries, shell.unsetSettings(), tuneFiles);
    }

    /**
     * The account, given the paths that reach the end of the script.
     *
     * @param outlivesLaunches whether the environment holds for later launches too, as that of an image does
     */
    Script close(List<ShellState> ends, boolean outlivesLaunches) {
        List<Entry> leftOver = leftOver(ends);
        if (launches.isEmpty()) {
            return environmentOf(ends);
        }
        if (outlivesLaunches) {
            Launch last = snapshot(ends.get(0), null, List.of(), List.of());
            if (!leftOver.isEmpty()) {
                launches.add(last);
            }
            return script(completed(last).entries(), ownLaunches(last));
        }
        return script(leftOver, launches.stream().map(this::completed).toList());
    }

    /** A script that launches nothing prepares an environment: that of its first path, unless another is taken. */
    private Script environmentOf(List<ShellState> ends) {
        List<Launch> snapshots = ends.stream()
                .map(shell -> snapshot(shell, null, List.of(), List.of()))
                .distinct()
                .toList();
        List<Entry> first = completed(snapshots.get(0)).entries();
        for (int i = snapshots.size() - 1; i >= 0 && snapshots.size() > 1; i--) {
            launches.add(snapshots.get(i));
        }
        return script(first, ownLaunches(snapshots.get(0)));
    }

    /** The launches, made not to inherit the environment that this same file leaves behind. */
    private List<Launch> ownLaunches(Launch leftBehind) {
        Set<String> unset = leftBehind.entries().stream()
                .map(entry -> entry.setting().variable())
                .collect(Collectors.toSet());
        return launches.stream()
                .map(launch -> new Launch(launch.place(), completed(launch).entries(), unset, launch.tuneFiles()))
                .toList();
    }

    private Script script(List<Entry> standing, List<Launch> own) {
        return new Script(Stream.concat(written.stream(), standing.stream()).toList(), own, reading.facts());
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
            if (entry.placement() != Placement.NOT_EXPORTED) {
                entries.addAll(withWasted(entry));
            } else if (!exported.contains(entry.placed(Placement.PLAIN))
                    && !(used.contains(entry.placed(Placement.PLAIN))
                            && (options.contains(entry.name()) || entry.namespace() == Namespace.UCX))) {
                entries.add(entry);
            }
        }
        return new Launch(launch.place(), entries, launch.unset(), launch.tuneFiles());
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
        return variable.entry(Layer.ENVIRONMENT, reading);
    }
}
