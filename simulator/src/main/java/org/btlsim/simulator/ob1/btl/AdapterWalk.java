package org.btlsim.simulator.ob1.btl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.ReceiveQueue;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.startup.DeviceType;
import org.btlsim.simulator.striping.Idle.Reason;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** openib's walk over a host's adapters and their ports ({@code btl_openib_component.c}), and where it gives up. */
final class AdapterWalk {
    private static final String ALLOW_IB = "btl_openib_allow_ib";
    private static final String IGNORE_LOCALITY = "btl_openib_ignore_locality";
    private static final String MAX_BTLS = "btl_openib_max_btls";

    private final Selection selection;
    private final Configuration configuration;
    private final Function<Rail, List<BtlModule>> modulesOn;
    private final List<BtlModule> modules = new ArrayList<>();
    private final List<RailLoss> failures = new ArrayList<>();
    private @Nullable RailLoss fatal;

    /** The function gives no module for a port whose speed is needed and not known. */
    AdapterWalk(Selection selection, Function<Rail, List<BtlModule>> modulesOn) {
        this.selection = selection;
        this.configuration = selection.configuration();
        this.modulesOn = modulesOn;
    }

    List<BtlModule> open(List<Rail> ports) {
        adapters(ofWantedType(ports)).forEach(this::openAdapter);
        failures.forEach(selection::lose);
        List<BtlModule> connectable = connectable();
        if (fatal == null) {
            return connectable;
        }
        boolean isCertain = !selection.release().has(StripingTrait.VERBS_READS_UNSET_COUNTER);
        String why = "an adapter that yields no module, as "
                + Rail.deviceOf(fatal.rails().get(0).name()) + " does here, "
                + (isCertain ? "makes openib give up" : "can make openib give up");
        return selection.lose(
                new RailLoss(RuleId.BTL_TURNED_OFF, railsOf(connectable), why, null, fatal.cure(), isCertain));
    }

    private List<Rail> ofWantedType(List<Rail> ports) {
        DeviceType type = DeviceType.of(configuration).orElseThrow();
        List<Rail> wanted =
                ports.stream().filter(port -> type.takes(port.layer())).toList();
        selection.lose(
                wanted.isEmpty() ? RuleId.BTL_TURNED_OFF : RuleId.IDLE_RAIL,
                ports.stream().filter(port -> !type.takes(port.layer())).toList(),
                DeviceType.PARAMETER + " asks for adapters of another type",
                DeviceType.PARAMETER,
                Fix.Settings.of(DeviceType.PARAMETER, "all"));
        return wanted;
    }

    /** Nearest first. */
    private List<List<Rail>> adapters(List<Rail> ports) {
        return Groups.of(ports, port -> Rail.deviceOf(port.name())).values().stream()
                .sorted(Comparator.comparingInt(adapter -> distance(adapter.get(0))))
                .toList();
    }

    private int distance(Rail port) {
        return selection.release().has(StripingTrait.VERBS_OPENS_NEAREST) && !configuration.isTrue(IGNORE_LOCALITY)
                ? port.numaDistance()
                : 0;
    }

    private void openAdapter(List<Rail> ports) {
        if (!modules.isEmpty()
                && distance(ports.get(0)) > distance(modules.get(0).rail())) {
            String why = "openib opens only the adapters that are nearest to a bound rank";
            selection.lose(RuleId.IDLE_RAIL, ports, why, IGNORE_LOCALITY, Fix.Settings.of(IGNORE_LOCALITY, "1"));
            return;
        }
        long cap = configuration.number(MAX_BTLS).orElse(-1);
        for (int i = 0; i < ports.size(); i++) {
            Rail port = ports.get(i);
            long room = cap < 0 ? Long.MAX_VALUE : cap - modules.size();
            boolean isBarred = port.layer() == LinkLayer.INFINIBAND
                    && selection.release().has(StripingTrait.VERBS_SKIPS_INFINIBAND)
                    && !configuration.isTrue(ALLOW_IB);
            List<BtlModule> made = isBarred ? List.of() : modulesOn.apply(port);
            if (room == 0) {
                selection.dropAll(List.of(port), Reason.NOT_OPENED, MAX_BTLS, MAX_BTLS + " allows only " + cap);
            } else if (made.isEmpty()) {
                List<Rail> rest = ports.subList(i, ports.size());
                RailLoss failure = isBarred ? barred(rest) : ofUnknownSpeed(rest);
                failures.add(failure);
                fatal = fatal == null && i == 0 ? failure : fatal;
                return;
            }
            made.stream().limit(room).forEach(modules::add);
        }
    }

    private RailLoss barred(List<Rail> ports) {
        String why = "openib skips InfiniBand ports in this release unless " + ALLOW_IB + " is true";
        Setting setting = configuration.winner(ALLOW_IB).orElse(null);
        return new RailLoss(RuleId.IDLE_RAIL, ports, why, setting, Fix.Settings.of(ALLOW_IB, "1"));
    }

    /** A port that fails ends the walk over its adapter. */
    private RailLoss ofUnknownSpeed(List<Rail> ports) {
        Rail port = ports.get(0);
        Link link = port.link() == null ? port.reported() : port.link();
        String why = "Open MPI " + selection.release() + " does not know the speed of " + port.name() + " ("
                + Objects.toString(port.reported(), "not reported") + ")"
                + (ports.size() > 1 ? ", and skips the rest of its adapter too" : "");
        String mbps = Long.toString(Math.round(requireNonNull(link).rate().toMbps()));
        // A device's figure would apply to its earlier ports too.
        boolean setForPort = modules.stream()
                        .anyMatch(module -> Rail.deviceOf(module.rail().name()).equals(Rail.deviceOf(port.name())))
                || configuration.winner("btl_openib_bandwidth_" + port.name()).isPresent();
        String parameter = "btl_openib_bandwidth_" + (setForPort ? port.name() : Rail.deviceOf(port.name()));
        return new RailLoss(RuleId.PORT_SKIPPED, ports, why, null, Fix.Settings.of(parameter, mbps));
    }

    private List<BtlModule> connectable() {
        Map<Boolean, List<BtlModule>> byMethod = modules.stream()
                .collect(Collectors.partitioningBy(
                        module -> module.connectionMethod(configuration).isPresent()));
        List<Rail> lost = railsOf(requireNonNull(byMethod.get(false)));
        List<BtlModule> kept = requireNonNull(byMethod.get(true));
        if (!lost.isEmpty()) {
            selection.lose(unconnectable(kept.isEmpty() ? RuleId.BTL_TURNED_OFF : RuleId.PORT_SKIPPED, lost));
        }
        return kept;
    }

    private RailLoss unconnectable(RuleId rule, List<Rail> ports) {
        ReceiveQueues queues = ReceiveQueues.of(configuration);
        Setting list = ConnectionMethod.list(configuration).orElse(null);
        boolean perPeer = queues.queues().get(0) instanceof ReceiveQueue.PerPeer;
        boolean needsRdmacm = ports.get(0).layer() != LinkLayer.INFINIBAND
                || (list != null && list.name().equals(ConnectionMethod.INCLUDE));
        if (list == null || (needsRdmacm && !perPeer)) {
            String why = (list == null ? "RoCE and iWARP connect" : list.name() + " lets it connect")
                    + " only through rdmacm, which needs a per-peer (P) receive queue first";
            Fix cure = Fix.Settings.of(ReceiveQueues.PARAMETER, queues.withSharedQueues());
            return new RailLoss(
                    rule,
                    ports,
                    why,
                    configuration.winner(ReceiveQueues.PARAMETER).orElse(list),
                    cure);
        }
        boolean anyEthernet = ports.stream().anyMatch(port -> port.layer() != LinkLayer.INFINIBAND);
        Fix cure = Fix.Settings.of(ConnectionMethod.INCLUDE, ConnectionMethod.usual(selection.release(), anyEthernet));
        return new RailLoss(rule, ports, list.name() + " leaves no way to connect", list, cure);
    }

    private static List<Rail> railsOf(List<BtlModule> modules) {
        return modules.stream().map(BtlModule::rail).distinct().toList();
    }
}
