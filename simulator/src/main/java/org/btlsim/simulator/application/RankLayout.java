package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;

/** The host of each rank of a profile. Each host takes its {@code processes}, or one rank, before the next. */
public final class RankLayout {
    private final Profile profile;
    private final List<Host> hosts = new ArrayList<>();
    private final int[] hostNumbers;

    /** @throws BadInputException if the hosts hold fewer ranks than the profile has */
    public RankLayout(Profile profile, Scenario scenario) {
        this.profile = profile;
        this.hostNumbers = new int[profile.ranks()];
        int placed = 0;
        for (HostGroup group : scenario.groups()) {
            for (int index = 0; index < group.names().size() && placed < profile.ranks(); index++) {
                int end = placed + Math.min(profile.ranks() - placed, group.ranks());
                Arrays.fill(hostNumbers, placed, end, hosts.size());
                hosts.add(group.host(index));
                placed = end;
            }
        }
        if (placed < profile.ranks()) {
            throw new BadInputException(
                    profile.place(),
                    "the profile has " + Numbers.count(profile.ranks(), "rank") + ", but the scenario has room for "
                            + Numbers.grouped(placed) + " on its " + Numbers.count(hosts.size(), "host"),
                    "give the ranks on each host with --ranks (" + ((profile.ranks() - 1) / hosts.size() + 1)
                            + " would hold them), or add hosts");
        }
    }

    public Profile profile() {
        return profile;
    }

    /** The position of a rank's host among all hosts of the scenario. */
    public int hostNumberOf(int rank) {
        return hostNumbers[rank];
    }

    Host hostOf(int rank) {
        return hosts.get(hostNumbers[rank]);
    }

    /** The pairs whose messages leave their host. */
    public List<RankPair> betweenHosts() {
        return profile.pairs().stream()
                .filter(pair -> hostNumbers[pair.from()] != hostNumbers[pair.to()])
                .toList();
    }

    /** The pairs whose sender is on that host, without a rank's messages to itself. */
    List<RankPair> sentBy(Host host) {
        int number = hosts.stream().map(Host::name).toList().indexOf(host.name());
        return profile.pairs().stream()
                .filter(pair -> hostNumbers[pair.from()] == number && pair.from() != pair.to())
                .toList();
    }

    /** Such as "8 ranks on 2 hosts". */
    @Override
    public String toString() {
        return Numbers.count(profile.ranks(), "rank") + " on " + Numbers.count(hosts.size(), "host");
    }
}
