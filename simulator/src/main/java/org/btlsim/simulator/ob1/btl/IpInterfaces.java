package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Idle.Reason;
import org.btlsim.simulator.text.Spelling;

/** The interfaces that tcp or sctp opens, in the order of its modules ({@code btl_tcp_component.c}). */
record IpInterfaces(Selection selection, Host host, List<Rail> rails, String include, String exclude) {
    private static final Address LOOPBACK = Address.parse("127.0.0.1/8");

    List<Rail> select() {
        if (isSet(include) && isSet(exclude) && selection.release().has(StripingTrait.TCP_LISTS_CONFLICT)) {
            return selection.dropForBothLists(rails, include, exclude);
        }
        Set<String> included = resolve(include);
        return included.isEmpty() ? allBut(resolve(exclude)) : inOrderOf(included);
    }

    private List<Rail> inOrderOf(Set<String> names) {
        List<Rail> ordered = new ArrayList<>();
        for (String name : names) {
            Optional<Rail> rail =
                    rails.stream().filter(each -> each.name().equals(name)).findFirst();
            if (rail.isEmpty() && !name.equals("lo")) {
                String why = include + " names " + Spelling.quote(name) + ", which " + host.name()
                        + " does not have, and that turns the BTL off";
                return selection.dropAll(rails, Reason.INTERFACE_LIST, include, why);
            }
            rail.ifPresent(ordered::add);
        }
        if (names.contains("lo")) {
            selection.takeLoopbackBy(include);
        }
        selection.keep(
                rails, rail -> names.contains(rail.name()), Reason.INTERFACE_LIST, include, "it is not in " + include);
        return ordered;
    }

    private List<Rail> allBut(Set<String> prefixes) {
        if (isSet(exclude) && prefixes.stream().noneMatch("lo"::startsWith)) {
            selection.takeLoopbackBy(exclude);
        }
        return selection.keep(
                rails,
                rail -> prefixes.stream().noneMatch(rail.name()::startsWith),
                Reason.INTERFACE_LIST,
                exclude,
                "its name starts with an entry of " + exclude + ", or with a name that an entry stands for");
    }

    /** A list's entries as names. One that is neither a name nor a network is dropped, as Open MPI drops it. */
    private Set<String> resolve(String parameter) {
        Set<String> names = new LinkedHashSet<>();
        List<Address> unmatched = new ArrayList<>();
        for (String entry : ComponentList.items(selection.configuration().text(parameter))) {
            boolean isName = entry.charAt(0) < 128 && Character.isLetter(entry.charAt(0));
            if (isName || !selection.release().has(StripingTrait.TCP_TAKES_NETWORKS)) {
                names.add(entry);
            } else {
                Address.tryParse(entry).ifPresent(network -> {
                    List<String> inside = inside(network, parameter);
                    names.addAll(inside);
                    if (inside.isEmpty() && rails.stream().allMatch(rail -> rail.address() != null)) {
                        unmatched.add(network);
                    }
                });
            }
        }
        unmatched.forEach(
                network -> selection.dropNetwork(parameter, network, names.isEmpty() && parameter.equals(include)));
        return names;
    }

    private List<String> inside(Address network, String parameter) {
        List<String> names = new ArrayList<>();
        if (network.contains(LOOPBACK)) {
            names.add("lo");
        } else if (rails.stream().anyMatch(rail -> rail.address() == null)) {
            selection.caveat(
                    parameter,
                    parameter + " names the network " + network
                            + ", and rails without an address are taken to lie outside it. Give each its address.");
        }
        for (Rail rail : rails) {
            if (host.addressOn(rail).filter(network::contains).isPresent()) {
                names.add(rail.name());
            }
        }
        boolean all = names.isEmpty() || selection.release().has(StripingTrait.TCP_NETWORK_MEANS_ALL_INSIDE);
        return all ? names : names.subList(0, 1);
    }

    private boolean isSet(String parameter) {
        return selection.configuration().winner(parameter).isPresent();
    }
}
