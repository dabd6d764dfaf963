package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Works out which cable each of a host's interfaces sends on, and how fast that is. */
final class Wiring {
    /** The kernel stacks no more devices than this; a file that does has a loop. */
    private static final int DEEPEST_STACK = 8;

    private static final String ROUND_ROBIN = "balance-rr";
    private static final String ACTIVE_BACKUP = "active-backup";
    private static final int IPOIB_ADDRESS_BYTES = 20;

    private final Map<String, NetInterface> interfaces;
    private final Map<String, LinkSettings> settings;
    private final List<VerbsPort> verbsPorts;
    private final Map<String, List<NetInterface>> members = new HashMap<>();
    private final Map<String, VerbsPort> verbsPortByInterface = new HashMap<>();
    private final Map<String, String> interfaceByVerbsPort = new HashMap<>();

    Wiring(HostInventory host) {
        interfaces = host.interfaces();
        settings = host.linkSettings();
        verbsPorts = host.verbsPorts();
        for (NetInterface member : interfaces.values()) {
            if (member.master() != null && !member.leadsToGuest()) {
                members.computeIfAbsent(member.master(), master -> new ArrayList<>())
                        .add(member);
            }
        }
        pairVerbsPorts();
    }

    Collection<NetInterface> interfaces() {
        return interfaces.values();
    }

    List<VerbsPort> verbsPorts() {
        return verbsPorts;
    }

    Optional<LinkSettings> settingsOf(NetInterface netInterface) {
        return Optional.ofNullable(settings.get(netInterface.name()));
    }

    List<NetInterface> membersOf(NetInterface master) {
        return members.getOrDefault(master.name(), List.of());
    }

    /** The interface on the same cable as a verbs port. */
    Optional<String> interfaceOf(VerbsPort port) {
        return Optional.ofNullable(interfaceByVerbsPort.get(port.name()));
    }

    /** What the active ports of these interfaces and verbs devices carry together; null unless all rates are known. */
    @Nullable
    Bandwidth totalRateOf(List<String> devices) {
        List<@Nullable Link> rates = new ArrayList<>();
        verbsPorts.stream()
                .filter(port ->
                        port.isActive() && devices.contains(port.adapter().name()))
                .forEach(port -> rates.add(dataRateOf(port)));
        interfaces.values().stream()
                .filter(each -> devices.contains(each.name()) && !verbsPortByInterface.containsKey(each.name()))
                .forEach(each -> rates.add(dataRateOf(each)));
        return rates.contains(null)
                ? null
                : rates.stream().map(Link::rate).reduce(Bandwidth::plus).orElse(null);
    }

    boolean isBondMember(NetInterface netInterface) {
        NetInterface master = interfaces.get(netInterface.master());
        return master != null && master.isBond();
    }

    /** The name of the port at the bottom of the stack: a verbs port if there is one. */
    String wireOf(NetInterface netInterface) {
        NetInterface bottom = bottomOf(netInterface);
        VerbsPort port = verbsPortByInterface.get(bottom.name());
        return port == null ? bottom.name() : port.name();
    }

    /** What the interface carries over all its connections. */
    @Nullable
    Link dataRateOf(NetInterface netInterface) {
        NetInterface bottom = bottomOf(netInterface);
        Link link = bottom.isBond() ? rateOfBond(bottom) : rateOfPort(bottom);
        return link == null ? speedOf(netInterface) : link;
    }

    /** What one connection gets, which in most kinds of bond is one member. */
    @Nullable
    Link connectionRateOf(NetInterface netInterface) {
        NetInterface bottom = bottomOf(netInterface);
        List<Link> rates = memberRates(bottom);
        boolean oneMember = bottom.bondMode() != null && !bottom.bondMode().equals(ROUND_ROBIN);
        return oneMember && !rates.isEmpty()
                ? Collections.min(rates, Comparator.comparing(Link::rate))
                : dataRateOf(netInterface);
    }

    /** An Ethernet port's verbs label is only the nearest InfiniBand one, so ethtool's speed comes first. */
    @Nullable
    Link dataRateOf(VerbsPort port) {
        NetInterface beside = interfaces.get(interfaceByVerbsPort.get(port.name()));
        Link ethernet = beside == null || beside.isIpoib() ? null : speedOf(beside);
        return Agreement.either(ethernet, port.dataRate());
    }

    private @Nullable Link rateOfPort(NetInterface netInterface) {
        VerbsPort port = verbsPortByInterface.get(netInterface.name());
        Link speed = speedOf(netInterface);
        if (speed != null && netInterface.isIpoib()) {
            // IPoIB reports the rate that ibstat prints.
            speed = new PrintedRate(speed.rate().toMbps() / 1000, null)
                    .dataRate(VerbsTransport.INFINIBAND)
                    .orElse(null);
        }
        return Agreement.either(port == null ? null : dataRateOf(port), speed);
    }

    private @Nullable Link rateOfBond(NetInterface bond) {
        List<Link> rates = memberRates(bond);
        if (rates.isEmpty() || bond.bondMode() == null) {
            return speedOf(bond);
        }
        if (bond.bondMode().equals(ACTIVE_BACKUP)) {
            return rates.get(0);
        }
        return Link.of(rates.stream().map(Link::rate).reduce(Bandwidth::plus).orElseThrow());
    }

    /** Empty unless the rate of every active member is known. */
    private List<Link> memberRates(NetInterface bond) {
        List<Link> rates = new ArrayList<>();
        for (NetInterface member : membersOf(bond)) {
            if (member.isActive()) {
                Link rate = rateOfPort(member);
                if (rate == null) {
                    return List.of();
                }
                rates.add(rate);
            }
        }
        return rates;
    }

    private @Nullable Link speedOf(NetInterface netInterface) {
        return settingsOf(netInterface).map(LinkSettings::speed).map(Link::of).orElse(null);
    }

    /** Goes down through VLANs, partitions and bridges with one uplink, as far as a bond or a port. */
    private NetInterface bottomOf(NetInterface top) {
        NetInterface current = top;
        for (int depth = 0; depth < DEEPEST_STACK && !current.isBond() && !current.leadsToGuest(); depth++) {
            List<NetInterface> uplinks = membersOf(current);
            NetInterface lower = uplinks.size() == 1 ? uplinks.get(0) : interfaces.get(current.parent());
            // The two ends of a veth pair name each other.
            if (lower == null || current.name().equals(lower.parent())) {
                break;
            }
            current = lower;
        }
        return current;
    }

    private void pairVerbsPorts() {
        Map<Long, String> byGuid = new HashMap<>();
        for (NetInterface candidate : interfaces.values()) {
            if (candidate.parent() == null && candidate.hardwareAddress() != null && !candidate.isBond()) {
                guidOf(candidate.hardwareAddress()).ifPresent(guid -> byGuid.putIfAbsent(guid, candidate.name()));
            }
        }
        for (VerbsPort port : verbsPorts) {
            Stream.of(port.netInterface(), byGuid.get(port.guid()), predictableName(port), onlyIpoibInterface(port))
                    .filter(interfaces::containsKey)
                    .findFirst()
                    .ifPresent(name -> {
                        verbsPortByInterface.putIfAbsent(name, port);
                        interfaceByVerbsPort.put(port.name(), name);
                    });
        }
    }

    /** An IPoIB address ends in the port's GUID, and a RoCE port's GUID is the EUI-64 form of its MAC address. */
    private static OptionalLong guidOf(String hardwareAddress) {
        String digits = hardwareAddress.replace(":", "");
        if (!digits.matches("\\p{XDigit}{12}|\\p{XDigit}{40}")) {
            return OptionalLong.empty();
        }
        if (digits.length() == 2 * IPOIB_ADDRESS_BYTES) {
            return OptionalLong.of(Long.parseUnsignedLong(digits.substring(digits.length() - 16), 16));
        }
        long universalBit = 2L << 56;
        return OptionalLong.of(
                Long.parseUnsignedLong(digits.substring(0, 6) + "fffe" + digits.substring(6), 16) ^ universalBit);
    }

    /** udev names both for the slot: rocep59s0f0 goes with enp59s0f0 or enp59s0f0np0, and ibp59s0 with its namesake. */
    private @Nullable String predictableName(VerbsPort port) {
        String name = port.adapter().name().replaceFirst("^(roce|iw)(?=[Ppso]\\d)", "en");
        return Stream.of(name, name + "np0", name + "np1")
                .filter(candidate -> port.number() == 1 && interfaces.containsKey(candidate))
                .findFirst()
                .orElse(null);
    }

    /** With one InfiniBand port and one IPoIB interface, no GUID is needed. */
    private @Nullable String onlyIpoibInterface(VerbsPort port) {
        if (verbsPorts.size() > 1 || port.transport() != VerbsTransport.INFINIBAND) {
            return null;
        }
        List<NetInterface> ipoib = interfaces.values().stream()
                .filter(candidate -> candidate.isIpoib() && candidate.parent() == null)
                .toList();
        return ipoib.size() == 1 ? ipoib.get(0).name() : null;
    }
}
