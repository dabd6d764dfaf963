package org.btlsim.simulator.ob1.moves;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Ob1Pacing;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.DefaultPinning;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;

/** The changes to ob1's and the BTLs' parameters that may help. Each builds on those above it. */
public enum Ob1Move implements Move {
    RESTORE_RAILS("brings back rails that Open MPI leaves out at start-up"),
    SAME_BUFFERS("gives both ranks the same openib buffers, and no fragment that is too long for them"),
    SAME_EXCLUSIVITY("lets both ranks keep the same BTLs"),
    COMMON_DEVICES("opens only the uct devices that both hosts have"),
    COMMON_NICS("opens only the MX NICs that both hosts list alike"),
    CONNECT_BY_ADDRESS("connects each port to its counterpart, which needs an IP address on every port"),
    SHORTER_PUTS("cuts puts into pieces that the sender accepts"),
    NO_DEAD_ENDS("leaves out the interfaces that do not lead to the peer"),
    ONE_LINK("opens one connection on each interface, on every rank"),
    SAME_FRAGMENTS("lets each rank take the longest fragment that the other sends"),
    KERNEL_ORDER("lists the interfaces in kernel order, so that each weight applies to its own wire"),
    BALANCE("puts the weights in proportion to the links"),
    BALANCE_PAYLOAD("puts the weights in proportion to the payload that the rails carry"),
    PUT_NOT_GET("makes large messages go by put, which is striped and does not wait for the slowest rail's turn"),
    SMALL_ON_BEST_RAIL("keeps short messages on the rail that is quickest for them"),
    ALL_RDMA("lets rails of higher latency carry large messages"),
    EQUAL_LATENCIES("gives the rails one latency, so that all of them carry large messages"),
    LEAVE_PINNED("keeps buffers registered, so that whole messages go by RDMA"),
    MORE_PUTS("lets one message put on all rails at once"),
    MORE_SEND_RAILS("lets one message send on all rails"),
    DEEPER_SENDS("queues enough fragments that a slow rail does not hold up a fast one");

    private final String purpose;

    Ob1Move(String purpose) {
        this.purpose = purpose;
    }

    @Override
    public String purpose() {
        return purpose;
    }

    @Override
    public Map<String, String> settingsFor(Trial trial) {
        return switch (this) {
            case RESTORE_RAILS -> StartUpSettings.restoreRails(trial);
            case SAME_BUFFERS -> StartUpSettings.sameBuffers(trial);
            case SAME_EXCLUSIVITY -> StartUpSettings.sameExclusivity(trial);
            case COMMON_DEVICES -> StartUpSettings.commonDevices(trial);
            case COMMON_NICS -> StartUpSettings.commonNics(trial);
            case CONNECT_BY_ADDRESS -> StartUpSettings.connectByAddress(trial);
            case SHORTER_PUTS -> StartUpSettings.shorterPuts(trial);
            case NO_DEAD_ENDS -> LiveRails.only(trial.connection());
            case ONE_LINK -> oneLink(trial);
            case SAME_FRAGMENTS -> sameFragments(trial);
            case KERNEL_ORDER -> kernelOrder(trial);
            case BALANCE -> Balance.byLineRate(trial.timing()).withFewestSettings();
            case BALANCE_PAYLOAD ->
                Balance.byPayload(trial.timing(), trial.workload().large()).withFewestSettings();
            case PUT_NOT_GET -> putNotGet(trial);
            case SMALL_ON_BEST_RAIL -> Latencies.favouringQuickest(trial);
            case ALL_RDMA -> allRdma(trial);
            case EQUAL_LATENCIES -> Latencies.equalised(trial);
            case LEAVE_PINNED -> sides(trial).allMatch(Endpoint::leavesPinned) ? Map.of() : pinning(trial);
            case MORE_PUTS -> morePuts(trial);
            case MORE_SEND_RAILS -> moreSendRails(trial);
            case DEEPER_SENDS -> deeperSends(trial);
        };
    }

    private static Map<String, String> oneLink(Trial trial) {
        boolean several = sides(trial)
                .flatMap(side -> side.rank().socketModules().stream())
                .anyMatch(module -> module.index() > 0);
        return several ? Map.of("btl_tcp_links", "1") : Map.of();
    }

    private static Map<String, String> sameFragments(Trial trial) {
        LongSummaryStatistics longest = channels(trial)
                .map(Channel::component)
                .filter(component -> component.kind().usesSockets())
                .mapToLong(component -> Math.max(component.eagerLimit(), component.maxSendSize()))
                .summaryStatistics();
        return longest.getMin() < longest.getMax()
                ? Map.of("btl_tcp_max_send_size", Long.toString(longest.getMax()))
                : Map.of();
    }

    private static Map<String, String> kernelOrder(Trial trial) {
        Endpoint sender = connection(trial).sender();
        String list = "btl_tcp_if_include";
        if (channels(trial).noneMatch(Channel::isCrossed)
                || sides(trial)
                        .allMatch(side -> side.configuration().winner(list).isEmpty())) {
            return Map.of();
        }
        List<String> inUse = sender.rails().stream()
                .filter(rail -> rail.kind().usesSockets() && sender.weight(rail) > 0)
                .map(Rail::name)
                .toList();
        return Map.of(list, String.join(",", inUse));
    }

    private static Map<String, String> putNotGet(Trial trial) {
        ValueReader reader = new ValueReader(connection(trial).release());
        Map<String, String> settings = new TreeMap<>();
        channels(trial).map(Channel::component).forEach(component -> {
            long flags = (component.flags() | BtlFlag.PUT.bit()) & ~BtlFlag.GET.bit();
            if (flags != component.flags() && BtlFlag.PUT.isIn(component.btl().flags())) {
                settings.put(component.parameter("flags"), reader.flagsText(flags));
            }
        });
        return settings;
    }

    private static Map<String, String> allRdma(Trial trial) {
        boolean filtered = sides(trial).anyMatch(side -> side.rdma().stream().anyMatch(entry -> !side.isUsable(entry)));
        return filtered ? Map.of("pml_ob1_use_all_rdma", "1") : Map.of();
    }

    private static Map<String, String> pinning(Trial trial) {
        return sides(trial)
                .flatMap(side -> side.rank().pinningBlocker().stream())
                .findFirst()
                .map(DefaultPinning::cure)
                .orElse(Map.of(DefaultPinning.PINNED, "1"));
    }

    private static Map<String, String> morePuts(Trial trial) {
        int rails = connection(trial).receiver().rdma().size();
        Map<String, String> settings = new TreeMap<>();
        if (sides(trial).anyMatch(side -> side.maxRdma() < rails)) {
            settings.put("pml_ob1_max_rdma_per_request", Integer.toString(rails));
        }
        if (sides(trial).anyMatch(side -> side.putDepth() < rails)) {
            settings.put("pml_ob1_recv_pipeline_depth", Integer.toString(rails));
        }
        return settings;
    }

    private static Map<String, String> moreSendRails(Trial trial) {
        Endpoint sender = connection(trial).sender();
        int rails = sender.send().size();
        return sender.maxSend() < rails ? Map.of("pml_ob1_max_send_per_range", Integer.toString(rails)) : Map.of();
    }

    private static Map<String, String> deeperSends(Trial trial) {
        boolean waits = trial.throughput()
                .filter(throughput -> throughput.bottleneck().kind() == Bottleneck.Kind.ENGINE
                        && !throughput.bottleneck().equals(Ob1Pacing.PUT_SLOTS))
                .isPresent();
        // The depth that was recorded to cure it.
        return waits ? Map.of("pml_ob1_send_pipeline_depth", "1000") : Map.of();
    }

    static Ob1Connection connection(Trial trial) {
        return Ob1Connection.of(trial.connection());
    }

    static Stream<Endpoint> sides(Trial trial) {
        return Endpoint.bothOf(trial.connection());
    }

    static Stream<Channel> channels(Trial trial) {
        return sides(trial).flatMap(side -> side.send().stream()).map(Weighted::channel);
    }
}
