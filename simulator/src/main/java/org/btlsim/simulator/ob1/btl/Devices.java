package org.btlsim.simulator.ob1.btl;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Idle;

/** The rails that a BTL opens, in the order of its modules. */
final class Devices {
    private final Selection selection;
    private final Configuration configuration;
    private final String btl;

    Devices(Selection selection, String btl) {
        this.selection = selection;
        this.configuration = selection.configuration();
        this.btl = btl;
    }

    List<Rail> select(Host host, List<Rail> rails) {
        return switch (BtlKind.of(btl).opening()) {
            case LISTED -> listed(rails);
            case INTERFACES -> new IpInterfaces(selection, host, btl, rails).select();
            case BY_LINK_LAYER -> allowedLayers(listed(rails));
            case BONDED -> bonded(rails);
            case MEMORY_DOMAINS -> memoryDomains(rails);
        };
    }

    private List<Rail> listed(List<Rail> rails) {
        String include = "btl_" + btl + "_if_include";
        String exclude = "btl_" + btl + "_if_exclude";
        List<String> included = ComponentList.items(configuration.text(include));
        List<String> excluded = ComponentList.items(configuration.text(exclude));
        notModelled("btl_" + btl + "_ipaddr_include", "btl_" + btl + "_ipaddr_exclude");
        if (!included.isEmpty() && !excluded.isEmpty()) {
            return selection.dropForBothLists(rails, include, exclude);
        }
        if (!included.isEmpty()) {
            return selection.keep(
                    rails,
                    rail -> isIn(included, rail),
                    Idle.Reason.INTERFACE_LIST,
                    include,
                    "it is not in " + include);
        }
        return selection.keep(
                rails, rail -> !isIn(excluded, rail), Idle.Reason.INTERFACE_LIST, exclude, "it is in " + exclude);
    }

    private static boolean isIn(List<String> entries, Rail rail) {
        return entries.contains(rail.name()) || entries.contains(Rail.deviceOf(rail.name()));
    }

    private List<Rail> allowedLayers(List<Rail> rails) {
        String allow = "btl_openib_allow_ib";
        if (!selection.release().has(StripingTrait.VERBS_SKIPS_INFINIBAND) || configuration.isTrue(allow)) {
            return rails;
        }
        return selection.keep(
                rails,
                rail -> rail.layer() != LinkLayer.INFINIBAND,
                Idle.Reason.NOT_OPENED,
                allow,
                "openib skips InfiniBand ports in this release unless " + allow + " is true");
    }

    private List<Rail> bonded(List<Rail> rails) {
        notModelled("btl_mx_if_include", "btl_mx_if_exclude");
        long modules = rails.size() / ModuleFactory.mxBonding(configuration);
        return selection.keep(
                rails,
                rail -> rails.indexOf(rail) < modules,
                Idle.Reason.NOT_OPENED,
                "btl_mx_bonding",
                "btl_mx_bonding leaves it to the MX library, whose own striping is not modelled");
    }

    private List<Rail> memoryDomains(List<Rail> rails) {
        String parameter = "btl_uct_memory_domains";
        String domains = configuration.text(parameter);
        for (Setting setting : configuration.winners()) {
            if (rails.stream()
                            .anyMatch(rail -> setting.name().startsWith("btl_uct_" + Rail.deviceOf(rail.name()) + "_"))
                    && configuration.release().parameters().find(setting.name()).isPresent()) {
                notModelled(setting.name());
            }
        }
        List<Rail> listed = selection.keep(
                rails,
                rail -> MemoryDomains.admits(domains, Rail.deviceOf(rail.name()), configuration.release()),
                Idle.Reason.INTERFACE_LIST,
                parameter,
                "its device is not in " + parameter + " (" + domains + ")");
        Set<String> opened = new HashSet<>();
        return selection.keep(
                listed,
                rail -> opened.add(Rail.deviceOf(rail.name())),
                Idle.Reason.NOT_OPENED,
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
