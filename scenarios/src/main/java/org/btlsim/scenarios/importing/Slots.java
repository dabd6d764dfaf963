package org.btlsim.scenarios.importing;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Finds the PCI function of each of a host's adapters, and from that its bus and its distance from the rank. */
final class Slots {
    /** Between the two sockets of most Intel servers. */
    private static final int USUAL_REMOTE_DISTANCE = 21;

    /** udev names a device for its domain, bus, slot and function, in decimal: ibp59s0f1, enP2p1s0np0. */
    private static final Pattern BY_PATH = Pattern.compile(
            "(?:en|ib|roce|iw|rdma|opa)(?:P(\\d{1,5}))?p(\\d{1,3})s(\\d{1,2})(?:f(\\d))?(?:np\\d++|d\\d++)?");

    private static final Pattern NUMBERED = Pattern.compile("(mlx\\d|hfi1|efa)_(\\d{1,4})");

    private final HostInventory host;
    private final ImportNotes notes;
    private final Map<String, PciFunction> functions;
    private final Map<String, PciFunction> byDevice = new TreeMap<>(Names.NATURAL);

    Slots(HostInventory host, Wiring wiring, ImportNotes notes) {
        this.host = host;
        this.notes = notes;
        this.functions = host.pciFunctions();
        if (!functions.isEmpty()) {
            locate(wiring);
            reportDowngrades(wiring);
            reportFarAdapters();
        }
    }

    /** Adds what is known of the slot of an interface or a verbs device. */
    Rail.Builder describe(Rail.Builder rail, String device) {
        PciFunction function = byDevice.get(device);
        if (function == null) {
            return rail;
        }
        List<String> card = devicesIn(function.slot());
        rail.adapter(card.size() > 1 ? card.get(0) : null).numaDistance(distanceTo(function));
        return function.link() == null ? rail : rail.bus(function.link());
    }

    private void locate(Wiring wiring) {
        Set<String> byOrder = new TreeSet<>(Names.NATURAL);
        Set<String> lost = new TreeSet<>(Names.NATURAL);
        for (VerbsPort port : wiring.verbsPorts()) {
            String device = port.adapter().name();
            PciFunction named = named(device)
                    .or(() -> wiring.interfaceOf(port).flatMap(this::named))
                    .orElse(null);
            PciFunction function = named == null ? numbered(device, wiring) : named;
            if (function != null && port.isActive()) {
                byDevice.putIfAbsent(device, function);
            }
            if (named == null && port.isActive()) {
                (function == null ? lost : byOrder).add(device);
            }
        }
        // An interface on a verbs port's wire has that port's slot.
        for (NetInterface netInterface : wiring.interfaces()) {
            if (netInterface.isActive() && wiring.wireOf(netInterface).equals(netInterface.name())) {
                named(netInterface.name()).ifPresent(function -> byDevice.putIfAbsent(netInterface.name(), function));
            }
        }
        reportUnsure(
                byOrder,
                "The slots of %s were matched by the order of their PCI addresses, in which the kernel usually numbers adapters.");
        reportUnsure(
                lost,
                "The files do not say which PCI device belongs to %s, so the bus and the NUMA node are left out.");
    }

    private Optional<PciFunction> named(String device) {
        Matcher path = BY_PATH.matcher(device);
        String fromName = path.matches()
                ? String.format(
                        Locale.ROOT,
                        "%04x:%02x:%02x.%d",
                        number(path, 1),
                        number(path, 2),
                        number(path, 3),
                        number(path, 4))
                : null;
        return Stream.of(host.pciAddressOf(device), device, fromName)
                .filter(Objects::nonNull)
                .map(functions::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static int number(Matcher path, int group) {
        return path.group(group) == null ? 0 : Integer.parseInt(path.group(group));
    }

    /** mlx5_2 is the third function of its driver, provided that the listing has one for each such device. */
    private @Nullable PciFunction numbered(String device, Wiring wiring) {
        Matcher name = NUMBERED.matcher(device);
        if (!name.matches() || host.pciAddressOf(device) != null) {
            return null;
        }
        List<PciFunction> ofDriver = functions.values().stream()
                .filter(function ->
                        function.driver() != null && function.driver().startsWith(name.group(1)))
                .sorted(Comparator.comparing(PciFunction::address))
                .toList();
        boolean isWhole = wiring.verbsPorts().stream()
                .map(port -> NUMBERED.matcher(port.adapter().name()))
                .allMatch(other -> !other.matches()
                        || !other.group(1).equals(name.group(1))
                        || number(other, 2) < ofDriver.size());
        return isWhole ? ofDriver.get(number(name, 2)) : null;
    }

    private void reportUnsure(Set<String> devices, String sentence) {
        if (!devices.isEmpty()) {
            String subject = PortFindings.label(host.name(), Names.some(devices));
            notes.add(Finding.note(RuleId.SLOT_ASSUMED, sentence.replace("%s", subject))
                    .at(functions.values().iterator().next().place())
                    .withAdvice("add the output of ibdev2netdev -v, or run import --local on the host"));
        }
    }

    private List<String> devicesIn(String slot) {
        return byDevice.entrySet().stream()
                .filter(entry -> entry.getValue().slot().equals(slot))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void reportDowngrades(Wiring wiring) {
        Set<String> seen = new HashSet<>();
        for (PciFunction function : functions.values()) {
            Bus link = function.link();
            Bus capable = function.capable();
            if (link == null
                    || capable == null
                    || link.payload().compareTo(capable.payload()) >= 0
                    || !seen.add(function.slot())) {
                continue;
            }
            List<String> devices = devicesIn(function.slot());
            String subject = PortFindings.label(
                    host.name(), devices.isEmpty() ? "the adapter at " + function.address() : Names.some(devices));
            String message = "The slot of " + subject + " is downgraded to " + link + ", though the adapter supports "
                    + capable + ". It carries " + PortFindings.withRate(Link.of(link.payload()));
            Bandwidth needed = wiring.totalRateOf(devices);
            boolean isEnough = needed != null && needed.compareTo(link.payload()) <= 0;
            Finding finding = isEnough
                    ? Finding.note(RuleId.SLOT_DOWNGRADED, message + ", which is enough for the ports in use.")
                    : Finding.warning(
                                    RuleId.SLOT_DOWNGRADED,
                                    message
                                            + (needed == null
                                                    ? "."
                                                    : ", and the ports need " + PortFindings.withRate(Link.of(needed))
                                                            + "."))
                            .withAdvice("reseat the card, check the slot's settings in the firmware, or move it to a "
                                    + capable + " slot");
            notes.add(finding.at(function.place()));
        }
    }

    private int distanceTo(PciFunction function) {
        Integer node = function.numaNode();
        return node == null || node == notes.rankNode()
                ? Rail.LOCAL
                : Objects.requireNonNullElse(host.numaDistance(notes.rankNode(), node), USUAL_REMOTE_DISTANCE);
    }

    private void reportFarAdapters() {
        Map<String, PciFunction> far = new LinkedHashMap<>(byDevice);
        far.values().removeIf(function -> distanceTo(function) == Rail.LOCAL);
        if (far.isEmpty()) {
            return;
        }
        boolean isAssumed = far.values().stream()
                .anyMatch(function ->
                        host.numaDistance(notes.rankNode(), Objects.requireNonNullElse(function.numaNode(), 0))
                                == null);
        notes.add(Finding.note(
                        RuleId.SLOT_ASSUMED,
                        "The scenario is for a rank on NUMA node " + notes.rankNode() + ", and "
                                + PortFindings.label(host.name(), Names.some(far.keySet()))
                                + (far.size() == 1 ? " is" : " are") + " on another."
                                + (isAssumed
                                        ? " The files give no distances, so it has the usual " + USUAL_REMOTE_DISTANCE
                                                + "."
                                        : ""))
                .at(far.values().iterator().next().place())
                .withAdvice((isAssumed ? "add the output of numactl -H, and " : "")
                        + "give --numa-node for a rank on another node"));
    }
}
