package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.faults.UcxFault;
import org.btlsim.simulator.mca.faults.UcxFaults;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.tuning.Trial;
import org.jspecify.annotations.Nullable;

/** Finds faults in UCX's variables. It runs under either engine, since such a fault can hand the job to ob1. */
final class UcxVariableFaults implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Map<Setting, Finding> found = new LinkedHashMap<>();
        for (Side side : facts.connection().sides()) {
            UcxConfiguration variables =
                    facts.scenario().ucxConfigurationOf(side.host().group());
            ComponentList pml = side.configuration().components("pml");
            UcxFaults faults = new UcxFaults(variables.version(), pml);
            for (Setting setting : variables.winners()) {
                if (!found.containsKey(setting)) {
                    faults.of(setting)
                            .or(() -> pml.allows("ucx") ? absentDevice(facts, variables, setting) : Optional.empty())
                            .ifPresent(fault -> found.put(setting, report(facts, setting, fault)));
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** One list may serve unlike hosts. And a scenario with ports alone says nothing of interfaces, or the reverse. */
    private static Optional<UcxFault> absentDevice(Facts facts, UcxConfiguration variables, Setting setting) {
        if (!variables.winner(UcxDeviceList.VARIABLE).equals(Optional.of(setting))) {
            return Optional.empty();
        }
        UcxDeviceList devices = UcxDeviceList.of(variables);
        List<Rail> rails = facts.scenario().rails().toList();
        List<String> items = new ArrayList<>(devices.list().names());
        List<String> absent = items.stream()
                .filter(item -> !item.matches("all|lo"))
                .filter(item -> rails.stream().noneMatch(rail -> devices.matches(item, rail.name())))
                .filter(item -> !namesLike(item, rails).isEmpty())
                .toList();
        if (absent.isEmpty() || devices.list().negated()) {
            return Optional.empty();
        }
        for (String item : absent) {
            List<String> unlisted = new ArrayList<>(namesLike(item, rails));
            unlisted.removeIf(name -> items.stream().anyMatch(listed -> devices.matches(listed, name)));
            Spelling.nearest(item, unlisted)
                    .or(() -> unlisted.size() == 1 ? Optional.of(unlisted.get(0)) : Optional.empty())
                    .ifPresentOrElse(meant -> items.set(items.indexOf(item), meant), () -> items.remove(item));
        }
        List<String> present = namesLike(absent.get(0), rails);
        String message = setting.name() + " names "
                + Listing.first(4, absent.stream().map(Spelling::quote).toList())
                + ", but no host has such a device up. UCX warns of it and goes without. The hosts have "
                + Listing.first(8, present) + ".";
        return Optional.of(new UcxFault(
                Finding.silentlyWrong(RuleId.INVALID_INTERFACE, message),
                new UcxFault.Repair(setting.name(), String.join(",", items.isEmpty() ? present : items), false)));
    }

    /** The RDMA ports for an item that looks like one, else the interfaces. */
    private static List<String> namesLike(String item, List<Rail> rails) {
        boolean isPort = UcxDeviceList.namesRdma(item)
                || rails.stream().anyMatch(rail -> rail.isRdma() && rail.name().startsWith(item + ":"));
        return rails.stream()
                .filter(rail -> rail.isRdma() == isPort)
                .map(Rail::name)
                .distinct()
                .toList();
    }

    private static Finding report(Facts facts, Setting setting, UcxFault fault) {
        Finding finding = Facts.blame(fault.finding(), setting, null);
        Fix fix = fault.repair() == null ? null : tried(facts, fault.repair());
        return fix == null ? finding : finding.withFix(fix);
    }

    /** The user meant this value, so it need not be faster. But the job must run with it. */
    private static @Nullable Fix tried(Facts facts, UcxFault.Repair repair) {
        Trial repaired = facts.trial().and(Map.of(repair.name(), repair.text()));
        return repaired.isSafe()
                        || (!facts.trial().isSafe() && repaired.connection().starts())
                ? repaired.asFix()
                : null;
    }
}
