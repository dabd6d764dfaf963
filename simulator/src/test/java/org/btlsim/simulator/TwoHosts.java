package org.btlsim.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;

/** Builds two-host scenarios for tests: {@code TwoHosts.on("4.1").rail("eth0 tcp 25Gb/s").mca("a=b")}. */
public final class TwoHosts {
    private static final Place FILE = Place.of("test.yaml");

    private final Release release;
    private final List<Setting> settings = new ArrayList<>();
    private final List<Rail> sendersRails = new ArrayList<>();
    private final List<Rail> receiversRails = new ArrayList<>();
    private final List<Setting> senders = new ArrayList<>();
    private final List<Setting> receivers = new ArrayList<>();
    private Query query = Query.sweep();

    private TwoHosts(Release release) {
        this.release = release;
        mca("pml=ob1");
    }

    public static TwoHosts on(String release) {
        return new TwoHosts(Release.parse(release));
    }

    /** Rails eth0, eth1 and so on, with these rates in Gb/s. */
    public TwoHosts ethernet(double... gbps) {
        for (int i = 0; i < gbps.length; i++) {
            rail("eth" + i + " tcp " + gbps[i] + "Gb/s");
        }
        return this;
    }

    /** A name, a BTL and a link, on both hosts. */
    public TwoHosts rail(String words) {
        return rail(words, rail -> rail);
    }

    public TwoHosts rail(String words, UnaryOperator<Rail.Builder> more) {
        Rail rail = more.apply(builder(words)).build();
        sendersRails.add(rail);
        receiversRails.add(rail.toBuilder()
                .address(rail.address() == null ? null : rail.address().plus(1))
                .build());
        return this;
    }

    public TwoHosts senderRail(String words) {
        sendersRails.add(builder(words).build());
        return this;
    }

    public TwoHosts receiverRail(String words) {
        receiversRails.add(builder(words).build());
        return this;
    }

    private static Rail.Builder builder(String words) {
        String[] parts = words.split(" ", 3);
        return Rail.builder(parts[0], parts[1], parts[2].equals("unknown") ? null : Link.parse(parts[2]), FILE);
    }

    /** Each is NAME=VALUE. */
    public TwoHosts mca(String... assignments) {
        return add(settings, Layer.SCENARIO, assignments);
    }

    public TwoHosts senderMca(String... assignments) {
        return add(senders, Layer.HOST, assignments);
    }

    public TwoHosts receiverMca(String... assignments) {
        return add(receivers, Layer.HOST, assignments);
    }

    public TwoHosts overrideFile(String... assignments) {
        return add(settings, Layer.OVERRIDE_FILE, assignments);
    }

    /** With the {@code --mca NAME VALUE} options of a finding's fix. */
    public TwoHosts fixedAs(Finding finding) {
        String[] words = finding.fix().orElseThrow().split(" ", 0);
        for (int i = 0; i < words.length; i += 3) {
            settings.add(Setting.onCommandLine(words[i + 1], words[i + 2]));
        }
        return this;
    }

    private TwoHosts add(List<Setting> list, Layer layer, String... assignments) {
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            list.add(new Setting(parts[0], parts[1], layer, new Place("test.yaml", list.size() + 1)));
        }
        return this;
    }

    public TwoHosts onOneHost() {
        query = query.between("a", "a");
        return this;
    }

    public TwoHosts strided() {
        query = query.withDatatype(Datatype.STRIDED);
        return this;
    }

    public Scenario scenario() {
        List<HostGroup> groups = List.of(
                new HostGroup(List.of("a"), sendersRails, senders, HostMemory.UNKNOWN, FILE),
                new HostGroup(List.of("b"), receiversRails, receivers, HostMemory.UNKNOWN, FILE));
        return new Scenario("test", release, null, settings, groups, List.of(), List.of(), FILE);
    }

    public Simulation sweep() {
        return Simulator.simulate(scenario(), query);
    }

    public Tuning tune() {
        return Simulator.tune(scenario(), query);
    }

    /** In order, in one job. */
    public List<Message> send(long... sizes) {
        List<Size> all = Arrays.stream(sizes).mapToObj(Size::ofBytes).toList();
        return Simulator.simulate(scenario(), query.withSizes(all).inSequence()).messages();
    }

    /** The bytes on each of the sender's rails, for a job's first message. */
    public List<Long> bytes(long size) {
        return bytesOf(send(size).get(0));
    }

    public static List<Long> bytesOf(Message message) {
        return message.bytes().values().stream().map(Size::bytes).toList();
    }

    /** In Mb/s; null for a rail that has none. */
    public List<Long> declared() {
        return sweep().rails().stream()
                .map(rail ->
                        rail.declared().map(rate -> Math.round(rate.toMbps())).orElse(null))
                .toList();
    }

    public List<Double> weights() {
        return sweep().rails().stream()
                .map(rail -> Math.round(1000 * rail.weight().orElseThrow()) / 1000.0)
                .toList();
    }

    public List<Finding> findings(String rule) {
        return sweep().findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }

    /** The one finding of that rule. */
    public Finding finding(String rule) {
        assertThat(findings(rule)).as(sweep().findings().toString()).hasSize(1);
        return findings(rule).get(0);
    }

    public List<String> seriousRules() {
        return sweep().findings().stream()
                .filter(Finding::isSerious)
                .map(Finding::rule)
                .toList();
    }
}
