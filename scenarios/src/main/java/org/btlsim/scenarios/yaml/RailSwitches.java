package org.btlsim.scenarios.yaml;

import java.util.List;
import java.util.Optional;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * The switches that one rail of a group of hosts plugs into: the first hosts into the first, and so on.
 *
 * @param switches none if the rail names none
 */
record RailSwitches(List<String> switches, int hostsPerSwitch) {
    static RailSwitches of(Section rail, int hosts, SwitchReader known) {
        Optional<Field> named = rail.find("switch");
        Optional<Field> given = rail.find("hosts_per_switch");
        if (named.isEmpty()) {
            if (given.isPresent()) {
                throw given.get().refuse("hosts_per_switch needs switches", "add a list, like switch: \"leaf[1-4]\"");
            }
            return new RailSwitches(List.of(), hosts);
        }
        List<String> switches = known.attach(named.get());
        int each = given.isPresent() ? given.get().count(HostList.LIMIT) : hosts / switches.size();
        if ((long) each * switches.size() < hosts) {
            String onSwitches = Numbers.count(switches.size(), "switch");
            String all = Numbers.count(hosts, "host");
            if (given.isPresent()) {
                String problem = all + " do not fit on " + onSwitches + " with " + each + " on each";
                throw given.get().refuse(problem, "list more switches, or raise hosts_per_switch");
            }
            throw named.get()
                    .refuse(
                            onSwitches + " cannot share " + all + " evenly",
                            "add hosts_per_switch, which fills them in order");
        }
        return new RailSwitches(switches, each);
    }

    /** Of the host at that index in its group. */
    @Nullable
    String switchOf(int host) {
        return switches.isEmpty() ? null : switches.get(host / hostsPerSwitch);
    }

    /** The index of the first later host that is on another switch; past the last host if there is none. */
    int endOfRun(int host) {
        return (host / hostsPerSwitch + 1) * hostsPerSwitch;
    }
}
