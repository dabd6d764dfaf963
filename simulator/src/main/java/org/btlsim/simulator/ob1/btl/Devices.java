package org.btlsim.simulator.ob1.btl;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.startup.DefaultPinning;
import org.btlsim.simulator.startup.OpenibFault;
import org.btlsim.simulator.striping.Idle.Reason;

/** The rails that a BTL opens, in the order of its modules. */
final class Devices {
    private final Selection selection;
    private final Configuration configuration;
    private final String btl;
    private final String include;
    private final String exclude;

    Devices(Selection selection, String btl) {
        this.selection = selection;
        this.configuration = selection.configuration();
        this.btl = btl;
        this.include = "btl_" + btl + "_if_include";
        this.exclude = "btl_" + btl + "_if_exclude";
    }

    List<Rail> select(Host host, List<Rail> rails) {
        List<Rail> opened = switch (BtlKind.of(btl).opening()) {
            case LISTED -> listed(rails);
            case INTERFACES -> new IpInterfaces(selection, host, rails, include, exclude).select();
            case BY_ADAPTER -> soundOpenib(rails);
            case BONDED -> bonded(rails);
            case MEMORY_DOMAINS -> memoryDomains(rails);
        };
        return BtlKind.of(btl).moduleCap().equals("one") && opened.size() > 1 ? oneOf(opened) : opened;
    }

    /** sctp binds all of its interfaces to one module unless told otherwise; the others take the nearest device. */
    private List<Rail> oneOf(List<Rail> rails) {
        String oneToOne = "btl_" + btl + "_if_11";
        if (configuration.isTrue(oneToOne)) {
            return rails;
        }
        boolean hasSwitch = selection.release().parameters().has(oneToOne);
        Rail kept = hasSwitch ? rails.get(0) : Collections.min(rails, Comparator.comparingInt(Rail::numaDistance));
        String why = btl + " makes one module for each rank, here on " + kept.name()
                + (hasSwitch ? "" : ", so only several ranks on a host can use its other rails");
        Fix cure = hasSwitch
                ? Fix.Settings.of(oneToOne, "1")
                : new Fix.Advice("run at least one rank for each NIC, spread over the sockets");
        List<Rail> others = rails.stream().filter(rail -> !rail.equals(kept)).toList();
        selection.lose(RuleId.IDLE_RAIL, others, why, oneToOne, cure);
        return List.of(kept);
    }

    private List<Rail> listed(List<Rail> rails) {
        List<String> included = ComponentList.items(configuration.text(include));
        List<String> excluded = ComponentList.items(configuration.text(exclude));
        notModelled("btl_" + btl + "_ipaddr_include", "btl_" + btl + "_ipaddr_exclude");
        if (!included.isEmpty() && !excluded.isEmpty()) {
            return selection.dropForBothLists(rails, include, exclude);
        }
        if (!included.isEmpty()) {
            return selection.keep(
                    rails, rail -> isIn(included, rail), Reason.INTERFACE_LIST, include, "it is not in " + include);
        }
        return selection.keep(
                rails, rail -> !isIn(excluded, rail), Reason.INTERFACE_LIST, exclude, "it is in " + exclude);
    }

    private static boolean isIn(List<String> entries, Rail rail) {
        return entries.contains(rail.name()) || entries.contains(Rail.deviceOf(rail.name()));
    }

    private List<Rail> soundOpenib(List<Rail> rails) {
        List<OpenibFault> faults = OpenibFault.in(configuration);
        if (!faults.isEmpty()) {
            OpenibFault fault = faults.get(0);
            return selection.lose(
                    new RailLoss(RuleId.BTL_TURNED_OFF, rails, fault.why(), fault.setting(), fault.cure()));
        }
        Optional<Setting> noHooks = DefaultPinning.stopsHooks(configuration);
        boolean needsHooks = configuration.number(DefaultPinning.PINNED).orElse(0) > 0
                || configuration.isTrue(DefaultPinning.PIPELINE);
        if (noHooks.isPresent() && needsHooks && selection.release().has(StripingTrait.PINNED_FROM_ONE_UP)) {
            String why = "pinning is asked for, but "
                    + DefaultPinning.surprise(noHooks.get(), configuration).orElseThrow();
            Fix cure = new Fix.Settings(DefaultPinning.cure(noHooks.get()));
            return selection.lose(new RailLoss(RuleId.BTL_TURNED_OFF, rails, why, noHooks.get(), cure));
        }
        ConnectionMethod.doubt(configuration)
                .ifPresent(list -> selection.caveat(
                        list.name(),
                        list.name()
                                + " names rdmacm, which is taken to be built. A build without it, such as Debian's, refuses the list"
                                + " and turns openib off."));
        return listed(rails);
    }

    private List<Rail> bonded(List<Rail> rails) {
        notModelled("btl_mx_if_include", "btl_mx_if_exclude");
        long modules = rails.size() / ModuleFactory.mxBonding(configuration);
        return selection.keep(
                rails,
                rail -> rails.indexOf(rail) < modules,
                Reason.NOT_OPENED,
                "btl_mx_bonding",
                "btl_mx_bonding leaves it to the MX library, whose own striping is not modelled");
    }

    private List<Rail> memoryDomains(List<Rail> rails) {
        String parameter = "btl_uct_memory_domains";
        String domains = configuration.text(parameter);
        for (Setting setting : configuration.winners()) {
            if (rails.stream()
                            .anyMatch(rail -> setting.name().startsWith("btl_uct_" + Rail.deviceOf(rail.name()) + "_"))
                    && configuration.release().parameters().has(setting.name())) {
                notModelled(setting.name());
            }
        }
        List<Rail> listed = selection.keep(
                rails,
                rail -> MemoryDomains.admits(domains, Rail.deviceOf(rail.name()), configuration.release()),
                Reason.INTERFACE_LIST,
                parameter,
                "its device is not in " + parameter + " (" + domains + ")");
        Set<String> opened = new HashSet<>();
        return selection.keep(
                listed,
                rail -> opened.add(Rail.deviceOf(rail.name())),
                Reason.NOT_OPENED,
                "",
                "uct makes one module for each device, on its first port");
    }

    private void notModelled(String... parameters) {
        for (String parameter : parameters) {
            if (!configuration.text(parameter).isEmpty()) {
                selection.caveat(parameter, parameter + " is not modelled. The result is for a job without it.");
            }
        }
    }
}
