package org.btlsim.scenarios.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.scenarios.benchmark.BenchmarkReader;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.RailRole;
import org.btlsim.simulator.text.Labelled;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** Reads the rails of a group of hosts. */
final class RailReader {
    private static final Size SMALLEST_MTU = Size.ofBytes(256);
    private static final Size LARGEST_MTU = Size.ofKiB(64);
    private static final Size LARGEST_INFINIBAND_MTU = Size.ofKiB(4);
    private static final int FARTHEST = 255;
    private static final int MOST_RAILS_FROM_LISTS = 400_000;
    private static final Pattern RDMA_PORT = Pattern.compile("(mlx\\d|mthca|hfi1|qib|bnxt_re|irdma|rxe|roce).*:\\d+");

    private final RailValues values;
    private final SwitchReader switches;
    private final Map<String, Benchmark> benchmarks = new HashMap<>();
    private int railsFromLists;

    RailReader(@Nullable Release release, SwitchReader switches) {
        this.values = new RailValues(release);
        this.switches = switches;
    }

    /** Gives the hosts their rails. They become one group for each run of hosts that share all of their switches. */
    List<HostGroup> read(Field list, HostGroup hosts) {
        List<Rail> rails = new ArrayList<>();
        List<RailSwitches> cabling = new ArrayList<>();
        for (Field item : list.items(Section.Kind.RAIL.label())) {
            RailValues.requireRoom(rails, item.place());
            Section keys = new Section(Section.Kind.RAIL, item);
            RailSwitches cables = RailSwitches.of(keys, hosts.names().size(), switches);
            Rail rail = withBond(rail(keys, hosts.names(), cables.switchOf(0)), keys);
            for (Rail earlier : rails) {
                requireConsistent(earlier, rail);
            }
            rails.add(rail);
            cabling.add(cables);
        }
        return bySwitches(hosts.withRails(List.copyOf(rails)), cabling);
    }

    private List<HostGroup> bySwitches(HostGroup whole, List<RailSwitches> cabling) {
        List<HostGroup> groups = new ArrayList<>();
        int hosts = whole.names().size();
        for (int from = 0; from < hosts; ) {
            int to = hosts;
            for (RailSwitches cables : cabling) {
                to = Math.min(to, cables.endOfRun(from));
            }
            groups.add(to - from == hosts ? whole : cabled(whole.part(from, to), from, cabling));
            from = to;
        }
        return groups;
    }

    private HostGroup cabled(HostGroup part, int firstHost, List<RailSwitches> cabling) {
        railsFromLists += cabling.size();
        if (railsFromLists > MOST_RAILS_FROM_LISTS) {
            throw new BadInputException(
                    part.place(),
                    "the lists of switches stand for more than " + Numbers.count(MOST_RAILS_FROM_LISTS, "rail"),
                    "describe a part of the fabric");
        }
        List<Rail> rails = new ArrayList<>();
        for (int index = 0; index < cabling.size(); index++) {
            rails.add(part.rails().get(index).toBuilder()
                    .switchName(cabling.get(index).switchOf(firstHost))
                    .build());
        }
        return part.withRails(List.copyOf(rails));
    }

    /** The kernel reports the sum of a bond's members. */
    private static Rail withBond(Rail rail, Section keys) {
        Field given = keys.find("members").orElse(null);
        if (given == null) {
            return rail.toBuilder().members(rail.impliedMembers()).build();
        }
        int members = given.count(Rail.MOST_MEMBERS);
        if (!rail.usesIp()) {
            throw given.refuse(
                    "members is for a bond of IP interfaces, and " + Spelling.quote(rail.name()) + " is not one",
                    "list each port as a rail, or give the bond's whole rate as its link");
        }
        Link link = rail.link();
        boolean reportsSum = members > 1 && keys.find("reported").isEmpty();
        return rail.toBuilder()
                .members(members)
                .reported(reportsSum && link != null ? Link.of(link.rate().times(members)) : rail.reported())
                .build();
    }

    private Rail rail(Section keys, List<String> hosts, @Nullable String switchName) {
        String name = keys.require("name", "eth0").text();
        Optional<Field> named = keys.find("btl");
        boolean hasLayer = keys.find("layer").isPresent();
        if (named.isEmpty() && !hasLayer && RDMA_PORT.matcher(name).matches()) {
            throw new BadInputException(
                    keys.place(),
                    Spelling.quote(name) + " is named like an RDMA port, but has no layer",
                    "add layer: infiniband or layer: roce, or btl: tcp if it is an IP interface");
        }
        String btl = named.isPresent()
                ? named.get().as(values::btl)
                : hasLayer ? Rail.BTL_OF_RDMA_PORT : Rail.BTL_OF_INTERFACE;
        Link link = values.link(keys.require("link", "25 Gb/s"));
        Optional<Field> reported = keys.find("reported");

        LinkLayer layer = Objects.requireNonNullElse(keys.optional("layer", RailReader::layer), LinkLayer.INFINIBAND);
        return Rail.builder(name, btl, link, keys.place())
                .hardwareOnly(named.isEmpty())
                .reported(reported.isPresent() ? values.link(reported.get()) : link)
                .address(keys.optional("address", text -> address(text, hosts)))
                .mtu(keys.optional(
                        "mtu", text -> mtu(text, BtlKind.of(btl).hasReceiveQueues() && layer == LinkLayer.INFINIBAND)))
                .latency(keys.optional("latency", Time::parse))
                .switchName(switchName)
                .role(Objects.requireNonNullElse(keys.optional("role", RailRole::parse), RailRole.MPI))
                .layer(layer)
                .subnet(keys.optionalText("subnet"))
                .wire(keys.optionalText("wire"))
                .adapter(keys.optionalText("adapter"))
                .bus(keys.optional("bus", Bus::parse))
                .numaDistance(
                        keys.find("numa_distance").map(RailReader::numaDistance).orElse(Rail.LOCAL))
                .device(keys.optionalText("device"))
                .measured(keys.find("measured").map(this::benchmark).orElse(null))
                .build();
    }

    private Benchmark benchmark(Field field) {
        return benchmarks.computeIfAbsent(field.text(), name -> BenchmarkReader.readForRail(field.namedFile()));
    }

    private static int numaDistance(Field field) {
        int distance = field.text().matches("\\d{1,3}") ? Integer.parseInt(field.text()) : 0;
        if (distance < Rail.LOCAL || distance > FARTHEST) {
            throw field.refuse(
                    "numa_distance cannot be " + Spelling.quote(field.text()),
                    "give a distance from " + Rail.LOCAL + " (local) to " + FARTHEST
                            + " as numactl -H prints it, such as 21, and not the node's number");
        }
        return distance;
    }

    private static LinkLayer layer(String text) {
        return LinkLayer.named(text)
                .orElseThrow(() -> new BadInputException(
                        Spelling.quote(text) + " is not a layer",
                        Spelling.didYouMean(text, Labelled.labels(LinkLayer.values()))));
    }

    private static Address address(String text, List<String> hosts) {
        Address first = Address.parse(text);
        boolean hasSubnet = first.prefixLength() < Integer.SIZE;
        if (hasSubnet && !first.contains(first.plus(hosts.size() - 1))) {
            throw new BadInputException(
                    "counting up from " + first + ", " + hosts.size() + " hosts run out of " + first.network(),
                    "start lower, shorten the prefix, or split the hosts by subnet");
        }
        return first;
    }

    private static Size mtu(String text, boolean isInfiniBand) {
        Size mtu = Size.parse(text);
        boolean inRange = mtu.compareTo(SMALLEST_MTU) >= 0
                && mtu.compareTo(isInfiniBand ? LARGEST_INFINIBAND_MTU : LARGEST_MTU) <= 0;
        if (isInfiniBand && (!inRange || Long.bitCount(mtu.bytes()) != 1)) {
            throw new BadInputException(
                    "InfiniBand has no MTU of " + mtu.bytes() + " bytes",
                    "use 256, 512, 1024, 2048 or 4096, or add layer: roce for an Ethernet port");
        }
        if (!inRange) {
            throw new BadInputException(
                    "an MTU of " + mtu.bytes() + " bytes is out of range",
                    "give " + SMALLEST_MTU + " to " + LARGEST_MTU + ", such as 1500 or 9000");
        }
        return mtu;
    }

    private static void requireConsistent(Rail earlier, Rail rail) {
        if (earlier.name().equals(rail.name())) {
            throw new BadInputException(
                    rail.place(),
                    "the rail " + Spelling.quote(rail.name()) + " is repeated from line "
                            + earlier.place().line(),
                    "give each rail of a host its own name; two rails on one port share a wire key");
        }
        Bus bus = rail.bus();
        Bus earlierBus = earlier.bus();
        if (bus != null
                && earlierBus != null
                && !bus.payload().equals(earlierBus.payload())
                && earlier.adapterName().equals(rail.adapterName())) {
            throw new BadInputException(
                    rail.place(),
                    "the adapter " + Spelling.quote(rail.adapterName()) + " is on " + bus + " here and on " + earlierBus
                            + " at line " + earlier.place().line(),
                    "give its bus once, or name different adapters");
        }
    }
}
