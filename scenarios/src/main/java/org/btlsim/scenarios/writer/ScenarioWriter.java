package org.btlsim.scenarios.writer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * Writes a scenario as YAML of format 1 that reads back the same. Settings from files and flags become {@code mca}
 * and {@code env} entries, so the only other file that it may name is a rail's benchmark.
 */
public final class ScenarioWriter {
    private static final String UNKNOWN = "unknown";

    private final Scenario scenario;
    private final StringBuilder yaml = new StringBuilder();

    private ScenarioWriter(Scenario scenario) {
        this.scenario = scenario;
    }

    public static String write(Scenario scenario) {
        return write(scenario, List.of());
    }

    /** With paragraphs of comment on top; an empty one is a blank comment line. */
    public static String write(Scenario scenario, List<String> preface) {
        ScenarioWriter writer = new ScenarioWriter(scenario);
        preface.forEach(paragraph -> writer.line(YamlText.comment(paragraph)));
        writer.writeHead();
        writer.writeHosts();
        writer.writeFabric();
        return writer.yaml.toString();
    }

    private void writeHead() {
        line("format: 1");
        entry("", "name", scenario.name());
        entry("", "openmpi", scenario.openmpi());
        entry("", "ucx", scenario.ucx());
        writeSettings("", scenario.settings());
    }

    private void writeHosts() {
        List<HostGroup> groups = scenario.groups();
        if (scenario.isPlainPair() && groups.get(0).settings().isEmpty()) {
            writeGroup("", groups.get(0), "  # of two identical hosts");
            return;
        }
        line(groups.isEmpty() ? "hosts: []" : "hosts:");
        for (HostGroup group : groups) {
            int count = group.names().size();
            String remark = count > 1 ? "  # " + Numbers.count(count, "host") : "";
            line("  - name: " + YamlText.scalar(HostList.compress(group.names())) + remark);
            writeSettings("    ", unbeaten(group.settings()));
            writeGroup("    ", group, "");
        }
    }

    private void writeGroup(String indent, HostGroup group, String remark) {
        entry(indent, "ram", group.memory().ram());
        entry(indent, "processes", group.memory().processes());
        entry(indent, "driver", group.memory().driver());
        line(indent + (group.rails().isEmpty() ? "rails: []" : "rails:") + remark);
        group.rails().forEach(rail -> line(indent + "  - " + mappingOf(rail) + remarkOn(rail.link())));
    }

    private static FlowMapping mappingOf(Rail rail) {
        boolean needsLayer = rail.hardwareOnly() ? rail.isRdma() : rail.layer() != LinkLayer.INFINIBAND;
        boolean reportsLink = Objects.equals(rail.reported(), rail.link()) && rail.members() == 1;
        return new FlowMapping()
                .with("name", rail.name())
                .with("btl", rail.hardwareOnly() ? null : rail.btl())
                .with("link", Objects.toString(rail.link(), UNKNOWN))
                .with("reported", reportsLink ? null : Objects.toString(rail.reported(), UNKNOWN))
                .with("layer", needsLayer ? rail.layer().label() : null)
                .with("members", rail.members() == 1 && rail.impliedMembers() == 1 ? null : rail.members())
                .with("role", rail.isReserved() ? rail.role().label() : null)
                .with("address", rail.address())
                .with("mtu", rail.mtu() == null ? null : rail.mtu().bytes())
                .with("latency", rail.latency() == null ? null : exact(rail.latency()))
                .with("switch", rail.switchName())
                .with("subnet", rail.subnet())
                .with("wire", rail.wire())
                .with("adapter", rail.adapter())
                .with("bus", rail.bus())
                .with("numa_distance", rail.numaDistance() == Rail.LOCAL ? null : rail.numaDistance())
                .with("device", rail.device())
                .with(
                        "measured",
                        rail.measured() == null ? null : rail.measured().place().file());
    }

    private static String exact(Time time) {
        return BigDecimal.valueOf(time.seconds())
                        .movePointRight(6)
                        .stripTrailingZeros()
                        .toPlainString() + " us";
    }

    private static String remarkOn(@Nullable Link link) {
        if (link == null) {
            return "  # fill in link";
        }
        return link.lane() == null ? "" : "  # " + Numbers.brief(link.rate().toMbps() / 1000) + " Gb/s";
    }

    private void writeFabric() {
        if (!scenario.switches().isEmpty()) {
            line("switches:");
            line("  - " + YamlText.scalar(HostList.compress(scenario.switches())));
        }
        if (!scenario.links().isEmpty()) {
            line("links:  # from every switch of one list to every switch of the other");
        }
        for (Cables cables : scenario.links()) {
            FlowMapping mapping = new FlowMapping()
                    .with("from", HostList.compress(cables.from()))
                    .with("to", HostList.compress(cables.to()))
                    .with("link", Objects.toString(cables.link(), UNKNOWN))
                    .with("count", cables.count() == 1 ? null : cables.count());
            line("  - " + mapping + remarkOn(cables.link()));
        }
    }

    private void writeSettings(String indent, List<Setting> settings) {
        Map<String, List<Setting>> byKey =
                Groups.of(winners(settings), setting -> setting.namespace() == Namespace.MCA ? "mca" : "env");
        byKey.forEach((key, group) -> {
            line(indent + key + ":");
            group.forEach(setting -> entry(indent + "  ", YamlText.scalar(setting.name()), setting.text()));
        });
    }

    /** A host's entries win over the top-level ones, so those that a flag or an override file beats are dropped. */
    private List<Setting> unbeaten(List<Setting> ofHost) {
        if (ofHost.isEmpty()) {
            return ofHost;
        }
        List<Setting> all = new ArrayList<>(scenario.settings());
        all.addAll(ofHost);
        return winners(all).stream().filter(ofHost::contains).toList();
    }

    private List<Setting> winners(List<Setting> settings) {
        Map<String, Setting> variables = new LinkedHashMap<>();
        settings.stream()
                .filter(setting -> setting.namespace() != Namespace.MCA)
                .sorted(Comparator.comparing(Setting::layer))
                .forEach(setting -> variables.put(setting.name(), setting));
        List<Setting> winners = new ArrayList<>(new Configuration(scenario.release(), settings).winners());
        winners.addAll(variables.values());
        return winners;
    }

    private void entry(String indent, String key, @Nullable Object value) {
        if (value != null) {
            line(indent + key + ": " + YamlText.scalar(value.toString()));
        }
    }

    private void line(String text) {
        yaml.append(text).append('\n');
    }
}
