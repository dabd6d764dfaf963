package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Remark;
import org.jspecify.annotations.Nullable;

/** What one process has decided about its rails so far. */
public final class Selection {
    private final Configuration configuration;
    private final Map<String, Idle> idle = new HashMap<>();
    private final List<RailLoss> losses = new ArrayList<>();
    private final List<Remark> caveats = new ArrayList<>();
    private final List<UnmatchedNetwork> unmatchedNetworks = new ArrayList<>();
    private @Nullable Setting listWithLoopback;

    Selection(Configuration configuration) {
        this.configuration = configuration;
    }

    Configuration configuration() {
        return configuration;
    }

    Release release() {
        return configuration.release();
    }

    boolean isWanted(Btl btl) {
        ComponentList list = configuration.components("btl");
        boolean named = list.names().stream()
                .anyMatch(name -> release().btl(name).map(Btl::name).orElse("").equals(btl.name()));
        return list.names().isEmpty() || named != list.excludes();
    }

    /** Keeps the rails that pass, and records why the others are idle. */
    List<Rail> keep(List<Rail> rails, Predicate<Rail> test, Idle.Reason reason, String parameter, String why) {
        List<Rail> kept = new ArrayList<>();
        for (Rail rail : rails) {
            if (test.test(rail)) {
                kept.add(rail);
            } else {
                drop(rail, new Idle(reason, why, configuration.winner(parameter).orElse(null)));
            }
        }
        return kept;
    }

    List<Rail> dropAll(List<Rail> rails, Idle.Reason reason, String parameter, String why) {
        return keep(rails, rail -> false, reason, parameter, why);
    }

    List<Rail> dropForBothLists(List<Rail> rails, String include, String exclude) {
        String why = include + " and " + exclude + " are both set, which turns the BTL off";
        return dropAll(rails, Idle.Reason.INTERFACE_LIST, include, why);
    }

    void drop(Rail rail, Idle why) {
        idle.putIfAbsent(rail.name(), why);
    }

    /** Drops rails, and keeps what would bring them back. Returns none, for a step that ends with it. */
    <T> List<T> lose(RailLoss loss) {
        if (!loss.rails().isEmpty()) {
            losses.add(loss);
            loss.rails().forEach(rail -> drop(rail, new Idle(Idle.Reason.LOST, loss.why(), loss.setting())));
        }
        return List.of();
    }

    <T> List<T> lose(RuleId rule, List<Rail> rails, String why, String parameter, Fix cure) {
        return lose(
                new RailLoss(rule, rails, why, configuration.winner(parameter).orElse(null), cure));
    }

    public List<RailLoss> losses() {
        return List.copyOf(losses);
    }

    void caveat(String parameter, String text) {
        caveats.add(new Remark(text, configuration.winner(parameter).orElse(null)));
    }

    void dropNetwork(String list, Address network, boolean emptiesIncludeList) {
        configuration
                .winner(list)
                .ifPresent(set -> unmatchedNetworks.add(new UnmatchedNetwork(set, network, emptiesIncludeList)));
    }

    void takeLoopbackBy(String list) {
        listWithLoopback = configuration.winner(list).orElse(null);
    }

    public List<UnmatchedNetwork> unmatchedNetworks() {
        return List.copyOf(unmatchedNetworks);
    }

    /** The interface list that lets the loopback interface in, if one does. */
    public Optional<Setting> listWithLoopback() {
        return Optional.ofNullable(listWithLoopback);
    }

    public Map<String, Idle> idle() {
        return Map.copyOf(idle);
    }

    public List<Remark> caveats() {
        return List.copyOf(caveats);
    }
}
