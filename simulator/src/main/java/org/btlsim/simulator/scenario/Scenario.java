package org.btlsim.simulator.scenario;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A cluster and the Open MPI that runs on it.
 *
 * @param openmpi the release that was asked for; null to let {@link #release} choose
 * @param ucx the UCX that Open MPI is built with; null if nothing names one
 * @param settings the MCA settings and environment variables of all hosts
 * @param place the file as a whole
 */
public record Scenario(
        String name,
        @Internal @Nullable Release openmpi,
        @Internal @Nullable UcxVersion ucx,
        @Internal List<Setting> settings,
        @Internal List<HostGroup> groups,
        @Internal List<String> switches,
        @Internal List<Cables> links,
        @Internal Place place) {
    private static final List<String> PLAIN_PAIR = List.of("node1", "node2");

    @Internal
    public Scenario {}

    /** Two identical hosts, node1 and node2. */
    @Internal
    public static Scenario ofRails(String name, List<Rail> rails, Place place) {
        HostGroup pair = new HostGroup(PLAIN_PAIR, rails, List.of(), HostMemory.UNKNOWN, place);
        return new Scenario(name, null, null, List.of(), List.of(pair), List.of(), List.of(), place);
    }

    /** Whether its hosts are the two like ones that a list of rails stands for, whose names tell a reader nothing. */
    @Internal
    public boolean isPlainPair() {
        return groups.size() == 1 && groups.get(0).names().equals(PLAIN_PAIR);
    }

    /** The release asked for, else the newest up to 5.0 that has every BTL that the rails name. */
    public Release release() {
        if (openmpi != null) {
            return openmpi;
        }
        Set<String> btls = new TreeSet<>();
        rails().filter(rail -> !rail.hardwareOnly()).forEach(rail -> btls.add(rail.btl()));
        return Release.newestWith(btls)
                .orElseThrow(() -> new BadInputException(
                        place,
                        "no release of Open MPI has all of " + String.join(", ", btls),
                        "remove a rail, or pick a release with --openmpi"));
    }

    public Scenario withRelease(Release other) {
        return new Scenario(name, other, ucx, settings, groups, switches, links, place);
    }

    /** The UCX that was named, else the default one. */
    @Internal
    public UcxVersion ucxVersion() {
        return ucx == null ? UcxVersion.DEFAULT : ucx;
    }

    /** The same, if it matters to a job that these engines carry. */
    @Internal
    public Optional<UcxVersion> ucxUnder(Collection<Pml> engines) {
        return engines.contains(Pml.UCX) ? Optional.of(ucxVersion()) : Optional.empty();
    }

    @Internal
    public Scenario withUcx(UcxVersion other) {
        return new Scenario(name, openmpi, other, settings, groups, switches, links, place);
    }

    /** With Open MPI built with that version of UCX, as {@code --ucx VERSION} says it. */
    public Scenario withUcx(String version) {
        return withUcx(UcxVersion.parse(version));
    }

    /** With further settings, which win over earlier ones of the same layer. */
    @Internal
    public Scenario withSettings(List<Setting> more) {
        List<Setting> all = new ArrayList<>(settings);
        all.addAll(more);
        return withOnly(all);
    }

    /** With these settings for all hosts, in place of its own. */
    @Internal
    public Scenario withOnly(List<Setting> others) {
        return new Scenario(name, openmpi, ucx, List.copyOf(others), groups, switches, links, place);
    }

    /** With a setting on top, as {@code --mca NAME VALUE} adds it. */
    public Scenario withMca(String parameter, String value) {
        return withSettings(List.of(Setting.onCommandLine(parameter, value)));
    }

    /** With an environment variable on top, as {@code --env NAME=VALUE} adds it. */
    public Scenario withEnv(String variable, String value) {
        return withSettings(List.of(Setting.ofEnvFlag(variable, value)));
    }

    @Internal
    public Scenario withGroups(List<HostGroup> others) {
        return new Scenario(name, openmpi, ucx, settings, others, switches, links, place);
    }

    /** With that many ranks on every host. */
    @Internal
    public Scenario withProcesses(int ranks) {
        return withGroups(
                groups.stream().map(group -> group.withProcesses(ranks)).toList());
    }

    /** For a pair of hosts that stands for many, wherever they are cabled. */
    @Internal
    public Scenario withoutCabling() {
        return new Scenario(name, openmpi, ucx, settings, groups, List.of(), List.of(), place);
    }

    /** The settings in force on a group's hosts. */
    @Internal
    public Configuration configurationOf(HostGroup group) {
        return new Configuration(release(), settingsOf(group));
    }

    /** The variables of UCX in force on a group's hosts. */
    @Internal
    public UcxConfiguration ucxConfigurationOf(HostGroup group) {
        return new UcxConfiguration(ucxVersion(), settingsOf(group));
    }

    private List<Setting> settingsOf(HostGroup group) {
        List<Setting> all = new ArrayList<>(settings);
        all.addAll(group.settings());
        // The lists of its files have been followed already.
        if (all.stream().anyMatch(EnvList::is)) {
            Configuration written = new Configuration(release(), all);
            written.winner(EnvList.NAME)
                    .filter(list -> list.layer().compareTo(Layer.SCENARIO) >= 0)
                    .ifPresent(list -> all.addAll(0, EnvList.settingsIn(list, written)));
        }
        return all;
    }

    /** Those of every group. */
    @Internal
    public Stream<Rail> rails() {
        return groups.stream().flatMap(group -> group.rails().stream());
    }

    @Internal
    public int hostCount() {
        return groups.stream().mapToInt(group -> group.names().size()).sum();
    }

    /** The host at a position in the scenario's order, from 0. */
    @Internal
    public Host host(int position) {
        int index = position;
        for (HostGroup group : groups) {
            if (index < group.names().size()) {
                return group.host(index);
            }
            index -= group.names().size();
        }
        throw new IndexOutOfBoundsException(position);
    }

    /** The host of that name; an unknown one is bad input. */
    @Internal
    public Host host(String hostName) {
        for (HostGroup group : groups) {
            int index = group.names().indexOf(hostName);
            if (index >= 0) {
                return group.host(index);
            }
        }
        Iterable<String> all =
                () -> groups.stream().flatMap(group -> group.names().stream()).iterator();
        throw new BadInputException(
                place.file() + " has no host " + Spelling.quote(hostName),
                Spelling.didYouMean(hostName, all, "name one of its hosts, such as " + host(0).name()));
    }
}
