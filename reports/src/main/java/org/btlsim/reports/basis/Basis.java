package org.btlsim.reports.basis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Framing;
import org.btlsim.simulator.timing.PortDefaults;
import org.jspecify.annotations.Nullable;

/** The inputs, settings and hardware of one scenario, and the assumptions of any time, as an appendix to a report. */
public final class Basis {
    /** A generated scenario can have thousands of rails or links, and is then its own best record. */
    private static final int MOST_ROWS = 200;

    private static final int MOST_RANGES = 3;

    private static final List<String> ASSUMPTIONS = List.of(
            "Every parameter that is not listed has its default for that release.",
            "Times are worked out from link rates, packet headers, buses, latencies and the protocol's handshakes. They are not measured, unless a rail names a benchmark.",
            "Processors and memory set no limit, and the links carry no other traffic.");

    private final Scenario scenario;
    private final Table.Builder inputs = Table.builder().caption("Inputs").left("", "");

    private Basis(Scenario scenario) {
        this.scenario = scenario;
    }

    public static Basis of(Scenario scenario, Optional<UcxVersion> ucx) {
        Basis basis = new Basis(scenario);
        basis.inputs.row("Scenario", scenario.place().file());
        basis.inputs.row("Open MPI", scenario.release() + (scenario.openmpi() == null ? " (assumed)" : ""));
        ucx.ifPresent(
                version -> basis.inputs.row("UCX", version.name() + (scenario.ucx() == null ? " (assumed)" : "")));
        Stream<Setting> ofHosts = scenario.groups().stream().flatMap(group -> group.settings().stream());
        Stream<Place> settings =
                Stream.concat(scenario.settings().stream(), ofHosts).map(Setting::place);
        Stream<Place> benchmarks =
                scenario.rails().map(Rail::measured).filter(Objects::nonNull).map(Benchmark::place);
        return basis.with("Settings from", files(settings)).with("Benchmarks", files(benchmarks));
    }

    private static List<String> files(Stream<Place> places) {
        return places.map(Place::file).distinct().toList();
    }

    /** With a further input, unless it has no values. */
    public Basis with(String input, List<String> values) {
        if (!values.isEmpty()) {
            inputs.row(input, String.join(", ", values));
        }
        return this;
    }

    public void addTo(Document.Builder page, String heading) {
        Table settings = settings();
        page.heading(heading).table(inputs.build()).table(settings);
        if (settings.rows().isEmpty()) {
            page.paragraph("No setting is made.");
        }
        page.table(hosts()).table(rails()).table(ports()).table(cables());
    }

    /** Those of every time, and then the caller's own. */
    public static void addAssumptions(Document.Builder page, List<List<String>> more) {
        page.heading("Assumptions")
                .list(Stream.concat(ASSUMPTIONS.stream(), more.stream().flatMap(List::stream))
                        .toList());
    }

    private Table settings() {
        Set<Setting> inForce = new HashSet<>();
        Set<List<Setting>> seen = new HashSet<>();
        for (HostGroup group : scenario.groups()) {
            if (seen.add(group.settings())) {
                inForce.addAll(scenario.configurationOf(group).winners());
                inForce.addAll(scenario.ucxConfigurationOf(group).winners());
            }
        }
        Function<Setting, List<String>> cells = setting -> {
            boolean isRead = setting.namespace() == Namespace.MCA || setting.namespace() == Namespace.UCX;
            String remark = inForce.contains(setting) ? "" : isRead ? "overridden" : "not Open MPI's or UCX's";
            return List.of(setting.name(), setting.text(), setting.place().toString(), remark);
        };
        Table.Builder table = Table.builder().caption("Settings").left("Hosts", "Name", "Value", "Set at", "");
        scenario.settings().forEach(setting -> table.row(after("all", cells.apply(setting))));
        byHosts(group -> group.settings().stream().map(cells).toList()).forEach(table::row);
        return table.build();
    }

    private Table hosts() {
        return table("Hosts", List.of("Hosts", "Ranks on each", "RAM", "Driver"), byHosts(group -> {
            HostMemory memory = group.memory();
            return memory.isUnknown()
                    ? List.of()
                    : List.of(List.of(
                            Objects.toString(memory.processes(), "-"),
                            Objects.toString(memory.ram(), "-"),
                            Objects.toString(memory.driver(), "-")));
        }));
    }

    private Table rails() {
        return table(
                "Rails; * marks a default",
                List.of("Hosts", "Rail", "Link", "Packets", "Latency", "Also given"),
                byHosts(group ->
                        group.rails().stream().map(rail -> cells(group, rail)).toList()));
    }

    private List<String> cells(HostGroup group, Rail rail) {
        Framing framing = Engines.framing(scenario, group.host(0), rail);
        return List.of(
                rail.name(),
                (rail.members() > 1 ? rail.members() + " × " : "") + Objects.toString(rail.link(), "unknown"),
                framing.overhead() == 0
                        ? "not counted"
                        : framing.transport() + ", MTU " + framing.mtu() + (rail.mtu() == null ? "*" : ""),
                PortDefaults.latency(rail) + (rail.latency() == null ? "*" : ""),
                otherKeys(rail));
    }

    private static String otherKeys(Rail rail) {
        Map<String, @Nullable Object> keys = new LinkedHashMap<>();
        keys.put("btl", rail.hardwareOnly() ? null : rail.btl());
        keys.put("role", rail.isReserved() ? rail.role().label() : null);
        keys.put(
                "reported",
                Objects.equals(rail.reported(), rail.link()) ? null : Objects.toString(rail.reported(), "unknown"));
        keys.put("network", rail.address() == null ? null : rail.address().network());
        keys.put("subnet", rail.subnet());
        keys.put("wire", rail.wire());
        keys.put("adapter", rail.adapter());
        keys.put("bus", rail.bus());
        keys.put("NUMA distance", rail.numaDistance() == Rail.LOCAL ? null : rail.numaDistance());
        keys.put("device", rail.device());
        keys.put(
                "measured in",
                rail.measured() == null ? null : rail.measured().place().file());
        return keys.entrySet().stream()
                .filter(key -> key.getValue() != null)
                .map(key -> key.getKey() + " " + key.getValue())
                .collect(Collectors.joining(", "));
    }

    private Table ports() {
        return table("Switches of the rails", List.of("Hosts", "Rails and their switches"), byHosts(group -> {
            String plugged = group.rails().stream()
                    .filter(rail -> rail.switchName() != null)
                    .map(rail -> rail.name() + " on " + rail.switchName())
                    .collect(Collectors.joining(", "));
            return plugged.isEmpty() ? List.of() : List.of(List.of(plugged));
        }));
    }

    private Table cables() {
        return table(
                "Cables between switches",
                List.of("From each of", "To each of", "Cables"),
                scenario.links().stream()
                        .map(cables -> List.of(
                                Roster.inRanges(cables.from(), MOST_RANGES),
                                Roster.inRanges(cables.to(), MOST_RANGES),
                                cables.count() + " × " + Objects.toString(cables.link(), "unknown")))
                        .toList());
    }

    /** Each row once, after the names of all hosts that have it. */
    private List<List<String>> byHosts(Function<HostGroup, List<List<String>>> rowsOf) {
        Map<List<String>, List<String>> hosts = new LinkedHashMap<>();
        for (HostGroup group : scenario.groups()) {
            rowsOf.apply(group)
                    .forEach(row -> hosts.computeIfAbsent(row, unused -> new ArrayList<>())
                            .addAll(group.names()));
        }
        return hosts.entrySet().stream()
                .map(row -> after(Roster.inRanges(row.getValue(), MOST_RANGES), row.getKey()))
                .toList();
    }

    private static List<String> after(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private static Table table(String caption, List<String> headings, List<List<String>> rows) {
        String cut =
                " (the first " + MOST_ROWS + " of " + Numbers.grouped(rows.size()) + "; the scenario has the rest)";
        Table.Builder table = Table.builder().caption(caption + (rows.size() > MOST_ROWS ? cut : ""));
        headings.forEach(table::left);
        rows.stream().limit(MOST_ROWS).forEach(table::row);
        return table.build();
    }
}
