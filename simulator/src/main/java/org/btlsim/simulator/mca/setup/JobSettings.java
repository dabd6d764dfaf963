package org.btlsim.simulator.mca.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** The settings of one launch, merged by Open MPI's precedence. Where no namespace is given, MCA is meant. */
public final class JobSettings {
    /** Keeps the joining of a repeated option from taking quadratic time. */
    private static final int LONGEST_JOINED = 1000;

    /** Holds no stand-in for what only a run would tell. */
    private static final Pattern LITERAL = Pattern.compile("[\\w.,:/^ -]*+");

    private final Setup setup;
    private final Release release;
    private final Launch launch;

    /** By name, a synonym's under the real one; weakest first. */
    private final Map<Namespace, Map<String, List<Entry>>> rivals = new EnumMap<>(Namespace.class);

    private final Map<Namespace, List<Entry>> winners = new EnumMap<>(Namespace.class);

    private final Map<Entry, Integer> positions = new HashMap<>();
    private final List<Entry> unapplied = new ArrayList<>();
    private final Configuration configuration;

    JobSettings(Setup setup, Launch launch, List<Entry> inherited) {
        this.setup = setup;
        this.release = setup.release();
        this.launch = launch;
        for (Entry entry : inherited) {
            if (entry.layer() != Layer.ENVIRONMENT
                    || !launch.unset().contains(entry.setting().variable())) {
                add(entry);
            }
        }
        launch.entries().forEach(this::add);
        addListed();
        rivals.forEach((namespace, byName) -> {
            byName.values().forEach(this::rank);
            winners.put(
                    namespace,
                    byName.values().stream()
                            .map(entries -> entries.get(entries.size() - 1))
                            .toList());
        });
        configuration = new Configuration(release, settings());
    }

    /** Only the strongest list counts. Its items come last, since an {@code -x} beats them where both are allowed. */
    private void addListed() {
        Entry list = strongest(EnvList.NAME).orElse(null);
        if (list == null) {
            return;
        }
        List<Setting> delimiter = strongest(EnvList.NAME + "_delimiter").map(Entry::setting).stream()
                .toList();
        Placement placement = launch.isBySrun() ? Placement.LISTED_FOR_MPIRUN : Placement.PLAIN;
        for (Setting item : EnvList.settingsIn(list.setting(), new Configuration(release, delimiter))) {
            boolean resolved = list.resolved() || LITERAL.matcher(item.text()).matches();
            add(new Entry(item, Syntax.ENV_LIST, placement, resolved));
        }
    }

    private Optional<Entry> strongest(String name) {
        return rivalsOf(name).stream().max(byPrecedence());
    }

    private void add(Entry entry) {
        if (applies(entry)) {
            Entry received = asReceived(entry);
            positions.put(received, positions.size());
            rivals.computeIfAbsent(entry.namespace(), first -> new LinkedHashMap<>())
                    .computeIfAbsent(keyOf(entry.namespace(), entry.name()), name -> new ArrayList<>())
                    .add(received);
        } else {
            unapplied.add(entry);
        }
    }

    private boolean applies(Entry entry) {
        if (entry.placement() == Placement.NOT_EXPORTED) {
            // A variable that the shell inherited is exported already.
            return rivalsOf(entry.namespace(), entry.name()).stream()
                    .anyMatch(rival -> rival.layer() == Layer.ENVIRONMENT);
        }
        return entry.placement().appliesIn(release)
                && (entry.layer() != Layer.OVERRIDE_FILE || release.has(SettingsTrait.OVERRIDE_FILE));
    }

    private Entry asReceived(Entry entry) {
        if (entry.layer() != Layer.LAUNCH_OPTION) {
            return entry;
        }
        String text = entry.text();
        if (release.has(SettingsTrait.REPEATED_OPTION_IS_JOINED)) {
            return winner(entry.name())
                    .filter(earlier -> entry.namespace() == Namespace.MCA)
                    .filter(earlier ->
                            earlier.layer() == Layer.LAUNCH_OPTION && earlier.placement() == entry.placement())
                    .filter(earlier -> earlier.text().length() < LONGEST_JOINED)
                    .map(earlier -> entry.withText(earlier.text() + "," + text))
                    .orElse(entry);
        }
        boolean isQuoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        return isQuoted && release.has(SettingsTrait.OPTION_LOSES_QUOTES)
                ? entry.withText(text.substring(1, text.length() - 1))
                : entry;
    }

    private void rank(List<Entry> entries) {
        if (entries.size() == 1) {
            return;
        }
        entries.sort(Comparator.comparing(Entry::layer).thenComparing(Entry::placement));
        if (release.has(SettingsTrait.PRRTE_LAUNCHER)) {
            int weaker = countBelow(entries, Layer.LAUNCH_EXPORT);
            Collections.reverse(entries.subList(weaker, countBelow(entries, Layer.SCENARIO)));
        }
    }

    private static int countBelow(List<Entry> entries, Layer layer) {
        return (int) entries.stream()
                .filter(entry -> entry.layer().compareTo(layer) < 0)
                .count();
    }

    private String keyOf(Namespace namespace, String name) {
        return namespace == Namespace.MCA ? release.parameters().realName(name) : name;
    }

    /** The files that it comes from. */
    public Setup setup() {
        return setup;
    }

    public Release release() {
        return release;
    }

    public Launch launch() {
        return launch;
    }

    /** All that set a name or its synonyms, weakest first: the last one wins. */
    public List<Entry> rivalsOf(String name) {
        return rivalsOf(Namespace.MCA, name);
    }

    public List<Entry> rivalsOf(Namespace namespace, String name) {
        return Collections.unmodifiableList(
                rivals.getOrDefault(namespace, Map.of()).getOrDefault(keyOf(namespace, name), List.of()));
    }

    /** The winners and the losers of every name. */
    public Stream<Entry> rivals() {
        return rivals.values().stream()
                .flatMap(byName -> byName.values().stream())
                .flatMap(List::stream);
    }

    public Optional<Entry> winner(String name) {
        List<Entry> entries = rivalsOf(name);
        return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1));
    }

    /** Empty too if only a run could tell the winner's value. */
    public Optional<Entry> resolvedWinner(String name) {
        return winner(name).filter(Entry::resolved);
    }

    public Stream<Entry> winners() {
        return winners(Namespace.MCA);
    }

    public Stream<Entry> winners(Namespace namespace) {
        return winners.getOrDefault(namespace, List.of()).stream();
    }

    /** The release's BTLs of which some parameter is set. Most jobs leave most BTLs alone. */
    public Stream<Btl> tunedBtls() {
        Set<String> names = rivals.getOrDefault(Namespace.MCA, Map.of()).keySet();
        return release.btls().stream().filter(btl -> {
            String prefix = "btl_" + btl.name() + "_";
            for (String name : names) {
                if (name.startsWith(prefix)) {
                    return true;
                }
            }
            return false;
        });
    }

    /** The settings that lose to a winner, weakest first. */
    public List<Entry> losersTo(Entry winner) {
        List<Entry> entries = rivalsOf(winner.namespace(), winner.name());
        return entries.subList(0, entries.size() - 1);
    }

    /** Orders settings of different names: by layer, and within a layer as they were written. */
    public Comparator<Entry> byPrecedence() {
        return Comparator.comparing(Entry::layer).thenComparing(entry -> positions.getOrDefault(entry, 0));
    }

    /** The MCA and UCX settings that never reach the ranks in this release. */
    public List<Entry> unapplied() {
        return unapplied.stream()
                .filter(entry -> entry.namespace() == Namespace.MCA || entry.namespace() == Namespace.UCX)
                .toList();
    }

    /** The winner of each MCA name and each UCX variable, unless its value is unknown. */
    public List<Setting> settings() {
        return Stream.concat(winners(), winners(Namespace.UCX))
                .filter(Entry::resolved)
                .map(Entry::setting)
                .toList();
    }

    public Configuration configuration() {
        return configuration;
    }
}
