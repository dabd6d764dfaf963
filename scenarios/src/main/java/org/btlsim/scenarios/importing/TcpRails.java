package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Turns a host's interfaces into rails, taking those that the tcp BTL takes: any that is up and has an address. */
record TcpRails(String host, Wiring wiring, Slots slots, ImportNotes notes) {

    List<Rail> build() {
        List<Rail> rails = new ArrayList<>();
        for (NetInterface netInterface : wiring.interfaces()) {
            String state = netInterface.isActive() ? Port.ACTIVE : Port.DOWN;
            notes.add(Port.of(host, netInterface.name(), state, wiring.dataRateOf(netInterface))
                    .in(netInterface.master()));
            if (netInterface.isLoopback()) {
                continue;
            }
            if (netInterface.isActive()) {
                checkSpeed(netInterface);
            }
            if (isTaken(netInterface)) {
                rails.add(railOf(netInterface));
            } else if (!netInterface.isActive()) {
                reportDown(netInterface);
            }
        }
        reportMissingAddresses(rails);
        return rails;
    }

    private boolean isTaken(NetInterface netInterface) {
        if (netInterface.addresses() == null) {
            return netInterface.isActive() && netInterface.master() == null && !netInterface.leadsToGuest();
        }
        return netInterface.primaryAddress().isPresent()
                && (netInterface.isActive()
                        || Boolean.TRUE.equals(netInterface.status().enabled()))
                && !wiring.isBondMember(netInterface);
    }

    private Rail railOf(NetInterface netInterface) {
        Link link = netInterface.isActive() ? linkOf(netInterface) : null;
        if (!netInterface.isActive()) {
            reportDeadButTaken(netInterface);
        } else if (netInterface.isBond()) {
            reportBond(netInterface);
        }
        String wire = wiring.wireOf(netInterface);
        reportFurtherAddresses(netInterface);
        return slots.describe(
                        Rail.builder(netInterface.name(), Rail.BTL_OF_INTERFACE, link, netInterface.place()), wire)
                .reported(reportedOf(netInterface, link))
                .members(membersOf(netInterface, link))
                .address(netInterface.primaryAddress().orElse(null))
                .mtu(netInterface.mtu())
                .wire(wire.equals(netInterface.name()) ? null : wire)
                .build();
    }

    /** How many times the rate of one connection goes into that of the whole interface. */
    private int membersOf(NetInterface netInterface, @Nullable Link link) {
        Link whole = wiring.dataRateOf(netInterface);
        return link == null || whole == null
                ? 1
                : (int) Math.max(1, Math.min(Rail.MOST_MEMBERS, whole.rate().over(link.rate())));
    }

    private @Nullable Link linkOf(NetInterface netInterface) {
        boolean asked = wiring.settingsOf(netInterface).isPresent();
        String name = label(netInterface);
        return notes.linkOrSupplied(
                wiring.connectionRateOf(netInterface),
                netInterface.place(),
                asked
                        ? "The driver of " + name + " reports no speed, so Open MPI weighs it as 100 Mb/s."
                        : "The files do not give the rate of " + name + ".",
                asked
                        ? "fill it in and add \"reported: unknown\""
                        : "add the output of "
                                + (netInterface.isIpoib() ? "ibstatus" : "ethtool " + netInterface.name()));
    }

    private @Nullable Link reportedOf(NetInterface netInterface, @Nullable Link link) {
        Optional<LinkSettings> settings = wiring.settingsOf(netInterface);
        if (settings.isEmpty()) {
            return link == null ? null : Agreement.either(wiring.dataRateOf(netInterface), link);
        }
        Bandwidth speed = settings.get().speed();
        if (speed == null) {
            return null;
        }
        return link != null && link.rate().equals(speed) ? link : Link.of(speed);
    }

    private void checkSpeed(NetInterface netInterface) {
        LinkSettings settings = wiring.settingsOf(netInterface).orElse(null);
        if (settings == null || settings.speed() == null) {
            return;
        }
        Bandwidth fastest = settings.fastestMode();
        boolean slow = fastest != null && fastest.compareTo(settings.speed()) > 0;
        if (slow || settings.halfDuplex()) {
            String runs = label(netInterface) + " runs at " + Link.of(settings.speed())
                    + (settings.halfDuplex() ? ", half duplex" : "");
            notes.add(Finding.warning(
                            RuleId.PORT_DEGRADED,
                            runs + (fastest != null && slow ? ", though it offers " + Link.of(fastest) : "") + ".")
                    .withRail(netInterface.name())
                    .at(settings.place())
                    .withAdvice("unless that is by design, check the cable and the switch port"));
        }
    }

    private void reportDown(NetInterface netInterface) {
        Finding finding = wiring.isBondMember(netInterface)
                ? Finding.warning(
                        RuleId.PORT_DOWN,
                        label(netInterface) + " is down, so " + netInterface.master() + " lacks a member.")
                : Finding.note(RuleId.PORT_DOWN, label(netInterface) + " is down, and is left out.");
        if (netInterface.status().enabled() == null
                && netInterface.primaryAddress().isPresent()) {
            finding = finding.withAdvice("import plain ip addr, whose flags show whether Open MPI takes it anyway");
        }
        add(finding, netInterface);
    }

    private void reportDeadButTaken(NetInterface netInterface) {
        String message = label(netInterface) + " has no carrier, but it is flagged UP and has an address, so Open MPI"
                + " takes it, and a job between hosts can hang. It is kept as a rail.";
        Fix.Settings exclusion = Fix.Settings.of("btl_tcp_if_exclude", "127.0.0.1/8," + netInterface.name());
        add(Finding.warning(RuleId.PORT_DOWN, message).withFix(exclusion), netInterface);
    }

    private void reportBond(NetInterface bond) {
        List<String> members =
                wiring.membersOf(bond).stream().map(NetInterface::name).toList();
        String subject = label(bond) + (members.isEmpty() ? " is a bond" : " bonds " + Names.some(members));
        if (bond.bondMode() == null) {
            String message = subject + ". In every mode but balance-rr a connection uses one member, so two"
                    + " ranks may get less than the bond's speed.";
            String advice = "import the output of ip -d addr, which gives the mode";
            add(Finding.note(RuleId.BONDED_PORT, message).withAdvice(advice), bond);
        } else if (!Objects.equals(wiring.connectionRateOf(bond), wiring.dataRateOf(bond))) {
            String message = subject + " in mode " + bond.bondMode() + ", where a connection uses one member. Its link"
                    + " is that of a member, while Open MPI weighs it by the sum.";
            add(Finding.note(RuleId.BONDED_PORT, message), bond);
        }
    }

    private void reportFurtherAddresses(NetInterface netInterface) {
        List<NetInterface.Inet> all = Objects.requireNonNullElse(netInterface.addresses(), List.of());
        if (all.size() > 1) {
            String further = Names.some(
                    all.stream().skip(1).map(inet -> inet.address().toString()).toList());
            String message = label(netInterface) + " also has " + further + ", but the scenario keeps only "
                    + all.get(0).address()
                    + ". The tcp BTL knows an interface by its kernel index, which its aliases share."
                    + " So an alias does not add a rail, and a connection may use an address that you did not mean.";
            notes.add(
                    Finding.note(RuleId.INTERFACE_ALIAS, message)
                            .withRail(netInterface.name())
                            .at(all.get(1).place())
                            .withAdvice(
                                    "if jobs hang while connecting, move the alias to an interface of its own, such as a VLAN"));
        }
    }

    private void reportMissingAddresses(List<Rail> rails) {
        List<Rail> unaddressed =
                rails.stream().filter(rail -> rail.address() == null).toList();
        if (!unaddressed.isEmpty()) {
            String names = Names.some(unaddressed.stream().map(Rail::name).toList());
            notes.add(Finding.note(
                            RuleId.ADDRESSES_UNKNOWN,
                            "No address is shown for " + PortFindings.label(host, names)
                                    + ". Open MPI uses only interfaces"
                                    + " that have one, so the scenario may have too many rails.")
                    .at(unaddressed.get(0).place())
                    .withAdvice("add the output of ip addr"));
        }
    }

    private void add(Finding finding, NetInterface netInterface) {
        notes.add(finding.withRail(netInterface.name()).at(netInterface.place()));
    }

    private String label(NetInterface netInterface) {
        return PortFindings.label(host, netInterface.name());
    }
}
