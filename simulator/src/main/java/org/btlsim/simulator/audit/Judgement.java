package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.btlsim.simulator.audit.rules.SettingsRules;
import org.btlsim.simulator.audit.rules.Transports;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Simulation;

/**
 * The files as one release takes them.
 *
 * @param findings in the order of the files and their lines
 * @param suppressed those that were switched off
 * @param rails the simulation of each launch, if hardware is given
 */
public record Judgement(Setup setup, List<Finding> findings, List<Finding> suppressed, Optional<RailRules> rails) {
    private static final int LONGEST_EXCERPT = 320;

    static Judgement of(List<Source> files, Release release, AuditInput input, AuditOptions options) {
        Optional<AuditInput.Hardware> hardware = input.hardware(release);
        List<HostGroup> groups =
                hardware.map(found -> found.scenario().groups()).orElse(List.of());
        List<Source> sources = new ArrayList<>(files);
        if (!options.settings().isEmpty()) {
            sources.add(Source.ofFlags(options.settings()));
        }
        UcxVersion ucx = Optional.ofNullable(options.ucx())
                .or(() -> hardware.map(found -> found.scenario().ucx()))
                .orElse(null);
        Setup setup = new Setup(release, ucx, sources, hostSettings(groups));
        List<Finding> all = new ArrayList<>(SettingsRules.check(setup));
        release.caveat().ifPresent(caveat -> all.add(Finding.note(RuleId.RELEASE_APPROXIMATED, caveat)));
        Optional<String> loaded = setup.loadedUcx();
        if (loaded.isPresent()
                && setup.ucx().isEmpty()
                && setup.written(Namespace.UCX).findAny().isPresent()) {
            String message =
                    "A module loads UCX " + loaded.get() + ", which btlsim has no tables for. Its variables are"
                            + " judged as " + setup.ucxVersion() + " reads them.";
            all.add(Finding.note(RuleId.RELEASE_APPROXIMATED, message));
        }
        memories(groups, options.memory())
                .flatMap(host -> HostRules.check(setup, host))
                .forEach(all::add);

        Optional<RailRules> rails = hardware.map(found -> new RailRules(found, setup));
        List<Finding> weighed = new Ob1Findings(setup, rails).weighed(all);
        List<Finding> distinct = rails.map(rules -> rules.joinedTo(weighed)).orElse(weighed).stream()
                .distinct()
                .toList();
        Suppressions suppressions = new Suppressions(options.ignoredRules(), setup);
        List<Finding> shown = distinct.stream()
                .filter(finding -> !suppressions.hides(finding))
                .map(finding -> withExcerpt(finding, setup))
                .sorted(inReadingOrder(sources))
                .toList();
        return new Judgement(
                setup, shown, distinct.stream().filter(suppressions::hides).toList(), rails);
    }

    /** The first kind of host comes last, so that the final values are its own. */
    private static List<List<Setting>> hostSettings(List<HostGroup> groups) {
        List<List<Setting>> settings = new ArrayList<>(
                groups.stream().map(HostGroup::settings).distinct().toList());
        Collections.reverse(settings);
        return settings.isEmpty() ? List.of(List.of()) : settings;
    }

    private static Stream<HostMemory> memories(List<HostGroup> groups, HostMemory given) {
        return (groups.isEmpty()
                        ? Stream.of(HostMemory.UNKNOWN)
                        : groups.stream().map(HostGroup::memory))
                .map(host -> new HostMemory(
                        given.ram() == null ? host.ram() : given.ram(),
                        host.processes(),
                        given.driver() == null ? host.driver() : given.driver()))
                .distinct();
    }

    private static Finding withExcerpt(Finding finding, Setup setup) {
        return finding.place()
                .map(place -> setup.lineAt(place).strip())
                .filter(line -> !line.isEmpty())
                .map(line -> finding.withExcerpt(around(finding.parameter().orElse(""), line)))
                .orElse(finding);
    }

    /** A whole manifest may stand on one line. */
    private static String around(String name, String line) {
        if (line.length() <= LONGEST_EXCERPT) {
            return line;
        }
        int from = Math.max(0, line.indexOf(name) - LONGEST_EXCERPT / 8);
        int to = Math.min(line.length(), from + LONGEST_EXCERPT / 2);
        return (from > 0 ? "..." : "") + line.substring(from, to) + (to < line.length() ? "..." : "");
    }

    private static Comparator<Finding> inReadingOrder(List<Source> sources) {
        List<String> files = sources.stream().map(Source::name).toList();
        Place nowhere = Place.of("");
        return Comparator.comparing((Finding finding) -> !finding.isSerious())
                .thenComparing(
                        finding -> files.indexOf(finding.place().orElse(nowhere).file()))
                .thenComparing(finding -> finding.place().orElse(nowhere).line());
    }

    Judgement withEach(UnaryOperator<Finding> change) {
        return new Judgement(setup, findings.stream().map(change).toList(), suppressed, rails);
    }

    /** Of the last launch. */
    public List<FinalValue> values() {
        return FinalValue.of(setup.lastJob());
    }

    /** Of the last launch, if hardware is given and the settings are known. */
    public Optional<Simulation> simulation() {
        return rails.flatMap(rules -> rules.of(setup.lastJob()));
    }

    /** The launch that some settings were found for. */
    JobSettings jobOf(Fix fix) {
        return setup.jobs().stream()
                .filter(job -> rails.flatMap(rules -> rules.of(job)).stream()
                        .flatMap(simulation -> simulation.findings().stream())
                        .anyMatch(finding -> finding.cure().equals(Optional.of(fix))))
                .findFirst()
                .orElse(setup.lastJob());
    }

    /** What the last launch's choice of PML means for its BTL settings; empty if there is nothing to say. */
    public Optional<String> describePml() {
        boolean setsBtls = values().stream().anyMatch(value -> value.name().startsWith("btl"));
        Transports transports = new Transports(setup.lastJob());
        return transports
                .describeBypass()
                .or(() -> setsBtls && simulation().isEmpty() ? transports.describeRivals() : Optional.empty());
    }

    /** The PML that would probably carry the last launch; empty if hardware that is not given would decide. */
    public Optional<String> likelyPml() {
        return simulation()
                .map(known -> known.connection().pml().likely())
                .or(() -> Engines.likelyPml(setup.release(), setup.lastJob().settings()));
    }
}
