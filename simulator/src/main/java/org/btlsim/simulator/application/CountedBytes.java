package org.btlsim.simulator.application;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.btlsim.simulator.application.Counters.Reading;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** What each interface and port of a host sent between two readings of its counters. */
final class CountedBytes {
    private static final Set<BigInteger> FULL =
            Set.of(new BigInteger("ffffffff", 16), new BigInteger("f".repeat(16), 16));

    /** Far more than any host sends, and little enough to add up. */
    private static final int MOST_BITS = 56;

    private static final String READ_AGAIN = "read the counters again, just before and just after the job";

    private final Map<String, Optional<Size>> bytes = new LinkedHashMap<>();
    private final List<Finding> findings = new ArrayList<>();

    /** @throws BadInputException if the files have no counter of the host's rails, or it is not clear whose they are */
    CountedBytes(Counters before, Counters after, Host host) {
        List<String> rails = host.rails().stream().map(Rail::name).toList();
        Map<String, String> ports = portsOfUnnamed(after, host);
        Map<String, Reading> earlier = new LinkedHashMap<>();
        before.readings().forEach(reading -> earlier.put(reading.name(), reading));
        for (Reading last : after.readings()) {
            String name = ports.getOrDefault(last.name(), last.name());
            Reading first = earlier.remove(last.name());
            Finding fault = first == null ? onlyIn(last, name, before) : faultOf(first, last, name);
            if (first != null && fault == null) {
                bytes.put(name, Optional.of(Size.ofBytes(growth(first, last).longValueExact())));
            } else if (fault != null && rails.contains(name)) {
                refuse(name, fault);
            }
        }
        earlier.values().stream()
                .filter(first -> rails.contains(first.name()))
                .forEach(first -> refuse(first.name(), onlyIn(first, first.name(), after)));
        if (rails.stream().noneMatch(bytes::containsKey)) {
            throw new BadInputException(
                    after.place(),
                    "there are counters for "
                            + Listing.first(
                                    6,
                                    after.readings().stream().map(Reading::name).toList())
                            + ", but the rails of " + host.name() + " are " + Listing.first(8, rails),
                    "give the rails the host's own names, or read that host's counters (for RDMA ports, those in"
                            + " /sys/class/infiniband)");
        }
    }

    /** By name, rails or not. A value is empty if the rail's counter cannot be used. */
    Map<String, Optional<Size>> bytes() {
        return bytes;
    }

    List<Finding> findings() {
        return findings;
    }

    private void refuse(String rail, Finding fault) {
        bytes.put(rail, Optional.empty());
        findings.add(fault.withRail(rail));
    }

    /** perfquery names no device, so its ports must be as many as the host's, and in the same order. */
    private Map<String, String> portsOfUnnamed(Counters counters, Host host) {
        List<Reading> unnamed =
                counters.readings().stream().filter(Reading::isUnnamed).toList();
        List<String> ports =
                host.rails().stream().filter(Rail::isRdma).map(Rail::name).toList();
        Map<String, String> names = new LinkedHashMap<>();
        if (unnamed.isEmpty()) {
            return names;
        }
        if (unnamed.size() != ports.size()) {
            throw new BadInputException(
                    unnamed.get(0).place(),
                    "perfquery does not name the device, and the file has " + Numbers.count(unnamed.size(), "port")
                            + " where " + host.name() + " has " + ports.size(),
                    "put a line with the rail's name, such as mlx5_0:1, above each port's counters");
        }
        IntStream.range(0, ports.size()).forEach(i -> names.put(unnamed.get(i).name(), ports.get(i)));
        if (ports.size() > 1) {
            List<String> taken = new ArrayList<>();
            names.forEach((lid, port) -> taken.add(lid + " for " + port));
            findings.add(Finding.note(
                            RuleId.COUNTERS_IN_DOUBT,
                            "perfquery does not name the devices, so its ports are taken in the order of the rails: "
                                    + Listing.and(taken) + ".")
                    .at(unnamed.get(0).place())
                    .withAdvice("put a line with the rail's name above each port's counters"));
        }
        return names;
    }

    private static Finding onlyIn(Reading reading, String name, Counters other) {
        return unusable(reading, "The counter of " + name + " is missing from " + other.place(), READ_AGAIN);
    }

    private static @Nullable Finding faultOf(Reading first, Reading last, String name) {
        String counter = "The counter of " + name;
        if (last.source() == Counters.Source.RDMA_PORT && (FULL.contains(first.sent()) || FULL.contains(last.sent()))) {
            return unusable(
                    last,
                    counter + " has stopped at its highest value, as one of 32 bits does after 16 GiB",
                    "read the 64-bit counters with perfquery -x, or reset these with perfquery -R before the job");
        }
        if (last.sent().compareTo(first.sent()) < 0) {
            return unusable(
                    last,
                    counter + " fell from " + first.sent() + " to " + last.sent() + ": it wrapped or was reset",
                    "check that the earlier file comes first; if it does, " + READ_AGAIN);
        }
        if (first.packets() != null && last.packets() != null && last.packets().compareTo(first.packets()) < 0) {
            return unusable(
                    last, counter + " rose while its count of packets fell: it wrapped or was reset", READ_AGAIN);
        }
        return growth(first, last).bitLength() > MOST_BITS
                ? unusable(last, counter + " rose by more than any link can send", READ_AGAIN)
                : null;
    }

    private static BigInteger growth(Reading first, Reading last) {
        return last.source().toBytes(last.sent().subtract(first.sent()));
    }

    private static Finding unusable(Reading reading, String cause, String remedy) {
        return Finding.warning(RuleId.COUNTER_UNUSABLE, cause + ". It is not used, so there are no observed shares.")
                .at(reading.place())
                .withAdvice(remedy);
    }
}
