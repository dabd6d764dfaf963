package org.btlsim.simulator.mca.faults;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.UcxTransportList;
import org.btlsim.simulator.mca.UcxValue;
import org.btlsim.simulator.mca.UcxValueReader;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Spelling;

/** Finds items of {@code UCX_TLS} and {@code UCX_NET_DEVICES} that match nothing on any host. */
record UcxListFaults(Setting setting, UcxVersion version, ComponentList pml) {
    Optional<UcxFault> of(UcxVariable variable, UcxValue.Items list) {
        return switch (variable.name()) {
            case UcxTransportList.VARIABLE -> transports(list);
            case UcxDeviceList.VARIABLE -> devices(list);
            default -> Optional.empty();
        };
    }

    private Optional<UcxFault> transports(UcxValue.Items list) {
        if (list.names().isEmpty()) {
            return Optional.of(UcxFault.stopping(RuleId.UNKNOWN_COMPONENT, setting.name() + " is empty.", pml)
                    .repaired(setting.name(), "all", false));
        }
        List<String> unknown = new UcxTransportList(list).unknownNames();
        if (unknown.isEmpty()) {
            return Optional.empty();
        }
        List<String> items = items();
        Optional<String> negated =
                items.stream().skip(1).filter(item -> item.startsWith("^")).findFirst();
        if (negated.isPresent()) {
            UcxFault fault = UcxFault.warning(
                    RuleId.MIXED_NEGATION,
                    "A ^ counts only at the start of " + setting.name()
                            + ", where it negates the whole list. UCX takes " + Spelling.quote(negated.get())
                            + " for a transport's name, and passes over it.");
            String meant = list.negated()
                    ? "^" + String.join(",", items).replace("^", "")
                    : items.stream().filter(item -> !item.startsWith("^")).collect(Collectors.joining(","));
            return Optional.of(fault.repaired(setting.name(), meant, list.negated()));
        }
        String meant = items.stream().map(UcxListFaults::transportMeantBy).collect(Collectors.joining(","));
        boolean isStray = meant.equalsIgnoreCase(String.join(",", items));
        String message = "UCX has no transport " + Spelling.quote(unknown.get(0))
                + (isStray && !meant.equals(setting.text())
                        ? ". Names are case-sensitive, and include any blank or quote."
                        : ".");
        UcxFault fault = unknown.size() == list.names().size() && !list.negated()
                ? UcxFault.stopping(RuleId.UNKNOWN_COMPONENT, message + " No transport is left.", pml)
                : UcxFault.warning(RuleId.UNKNOWN_COMPONENT, message + " It passes over that name.");
        return Optional.of(fault.repaired(setting.name(), meant, isStray)
                .advising("remove that name; ucx_info -d lists the transports"));
    }

    private static String transportMeantBy(String item) {
        String name = item.replaceFirst("^\\^", "").toLowerCase(Locale.ROOT);
        // Open MPI's names for the same things.
        String meant = switch (name) {
            case "vader" -> "sm";
            case "openib", "verbs" -> "ib";
            default -> Spelling.nearest(name, UcxTransportList.knownNames()).orElse(name);
        };
        return (item.startsWith("^") ? "^" : "") + (name.contains(":") ? name : meant);
    }

    /** As they were meant, with any blank between two names taken for a comma. */
    private List<String> items() {
        return ComponentList.items(UcxRespelling.bare(setting.text()).replaceAll("[\\s;]+", ","));
    }

    private Optional<UcxFault> devices(UcxValue.Items list) {
        String name = setting.name();
        if (list.names().isEmpty()) {
            return Optional.of(unmatched(name + " is empty, which leaves UCX no network device.")
                    .repaired(name, "all", false));
        }
        String meant = items().stream().map(this::withPort).collect(Collectors.joining(","));
        for (String item : list.names()) {
            String matchesNothing = Spelling.quote(item) + " in " + name + " matches no device: ";
            if (item.startsWith("^")) {
                String why = version.has(UcxTrait.DEVICE_WITHOUT_PORT)
                        ? "a ^ counts only at the start of the list."
                        : "UCX " + version + " cannot negate this list, as 1.21 and later can.";
                return Optional.of(unmatched(matchesNothing + why).advising("list the devices to use"));
            } else if (item.contains("[") && !version.has(UcxTrait.DEVICE_RANGES)) {
                return Optional.of(unmatched(matchesNothing + "UCX reads ranges only from 1.22.")
                        .repaired(name, UcxValueReader.withoutRanges(meant), false)
                        .advising("list each device"));
            } else if (item.matches("(?s).*[*?\\[].*")) {
                return Optional.of(
                        unmatched(matchesNothing + "UCX knows no wildcards.").advising("list each device"));
            } else if (item.matches("(?s).*[\\s\"';].*")) {
                return Optional.of(unmatched(matchesNothing
                                + "only commas separate names, and a blank or a quote becomes part of one.")
                        .repaired(name, meant, true));
            } else if (!withPort(item).equals(item)) {
                return Optional.of(unmatched(matchesNothing + "up to UCX 1.20, an adapter needs its port.")
                        .repaired(name, meant, true));
            }
        }
        return Optional.empty();
    }

    private String withPort(String item) {
        return !version.has(UcxTrait.DEVICE_WITHOUT_PORT) && UcxDeviceList.namesRdma(item) && !item.contains(":")
                ? item + ":1"
                : item;
    }

    private static UcxFault unmatched(String message) {
        return UcxFault.warning(RuleId.INVALID_INTERFACE, message);
    }
}
