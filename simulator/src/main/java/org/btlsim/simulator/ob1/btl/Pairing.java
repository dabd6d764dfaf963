package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Groups;

/** Finds each module's counterpart on a peer. */
public record Pairing(Rank local, Rank peer, boolean sameHost) {

    /** In the order of the local modules. Those left out have no counterpart. */
    public List<Channel> channels() {
        List<Channel> channels = new ArrayList<>();
        Map<String, List<BtlModule>> theirModules = byBtl(peer);
        byBtl(local).forEach((btl, own) -> {
            List<BtlModule> theirs = theirModules.getOrDefault(btl, List.of());
            Component component = own.get(0).component();
            if (component.kind().usesSockets()) {
                channels.addAll(
                        local.release().has(StripingTrait.TCP_PAIRS_BY_POSITION)
                                ? new PositionalPairing(this, local, peer).channels()
                                : byRoutesAndBandwidth(own, theirs));
            } else if (!sameHost
                    || !component.kind().remoteOnly()
                    || local.configuration().isTrue(component.parameter("shared_mem"))) {
                channels.addAll(
                        switch (component.kind().peers()) {
                            case BY_POSITION -> byPosition(own, theirs);
                            case BY_DEVICE_NAME -> byDeviceName(own, theirs);
                            case BY_SUBNET, BY_SOCKET -> withinNetworks(own, theirs);
                        });
            }
        });
        return channels;
    }

    private static Map<String, List<BtlModule>> byBtl(Rank rank) {
        return Groups.of(rank.modules(), module -> module.component().name());
    }

    /** The k-th module of a network pairs with the peer's k-th. */
    private List<Channel> withinNetworks(List<BtlModule> own, List<BtlModule> theirs) {
        List<BtlModule> free = new ArrayList<>(theirs);
        List<Channel> channels = new ArrayList<>();
        for (BtlModule module : own) {
            for (BtlModule counterpart : free) {
                if (shareNetwork(module.rail(), counterpart.rail())) {
                    channels.add(joining(module, counterpart));
                    free.remove(counterpart);
                    break;
                }
            }
        }
        return channels;
    }

    /** tcp since 5.0: a module needs a route of its own, and the pairs of highest common bandwidth go first. */
    private List<Channel> byRoutesAndBandwidth(List<BtlModule> own, List<BtlModule> theirs) {
        List<Match> matches = new ArrayList<>();
        for (BtlModule module : own) {
            for (BtlModule counterpart :
                    local.host().detourOf(module.rail()).isEmpty() ? theirs : List.<BtlModule>of()) {
                if (shareNetwork(module.rail(), counterpart.rail())) {
                    matches.add(new Match(module, counterpart));
                }
            }
        }
        matches.sort(Comparator.comparingDouble(match -> -match.score()));
        Set<BtlModule> taken = new HashSet<>();
        Channel[] channels = new Channel[own.size()];
        for (Match match : matches) {
            int position = own.indexOf(match.own());
            if (channels[position] == null && taken.add(match.theirs())) {
                channels[position] = new Channel(
                        match.own(), match.own().rail(), match.theirs().rail(), true, null);
            }
        }
        return Arrays.stream(channels).filter(Objects::nonNull).toList();
    }

    private record Match(BtlModule own, BtlModule theirs) {
        /** As {@code opal/mca/reachable} rates it. */
        double score() {
            long mine = own.bandwidth().number();
            long other = theirs.bandwidth().number();
            return Math.floor(100 * ((double) Math.min(mine, other) + 1.0 / (double) (1 + Math.abs(mine - other))));
        }
    }

    /** The local rail that bytes for the peer's rail leave on: one in its network, even if Open MPI did not pick it. */
    Rail railTowards(Rail far, Rail matched) {
        return Stream.concat(
                        local.rails().stream().filter(rail -> rail.name().equals(far.name())),
                        Stream.concat(Stream.of(matched), local.rails().stream()))
                .filter(rail -> rail.btl().equals(matched.btl()) && shareNetwork(rail, far))
                .findFirst()
                .orElse(matched);
    }

    /** mx compares its k-th NIC with the peer's k-th alone, for speed and network ({@code btl_mx_proc.c}). */
    private List<Channel> byPosition(List<BtlModule> own, List<BtlModule> theirs) {
        List<Channel> channels = new ArrayList<>();
        for (int k = 0; k < Math.min(own.size(), theirs.size()); k++) {
            if (areAlike(own.get(k), theirs.get(k))) {
                channels.add(joining(own.get(k), theirs.get(k)));
            }
        }
        return channels;
    }

    private boolean areAlike(BtlModule own, BtlModule theirs) {
        return shareNetwork(own.rail(), theirs.rail())
                && own.latency().number() == theirs.latency().number();
    }

    /** The MX NICs of a rank that has none in use, although the peer has their like in other positions. */
    public Optional<RailLoss> lostToOrder() {
        List<BtlModule> own = local.modulesPaired(BtlKind.Peers.BY_POSITION);
        List<BtlModule> theirs = peer.modulesPaired(BtlKind.Peers.BY_POSITION);
        if (sameHost
                || own.size() != theirs.size()
                || !byPosition(own, theirs).isEmpty()
                || own.stream().noneMatch(nic -> theirs.stream().anyMatch(other -> areAlike(nic, other)))) {
            return Optional.empty();
        }
        List<Rail> rails = own.stream().map(BtlModule::rail).toList();
        String why =
                "it pairs only the NICs at one position in the two hosts' lists, and those differ in speed or network";
        Fix cure = new Fix.Advice("put the NICs in the same order on both hosts");
        return Optional.of(new RailLoss(RuleId.BTL_TURNED_OFF, rails, why, null, cure));
    }

    /** Whether mx reads past its list of the peer's NICs, or frees a record that is in use. */
    public boolean misreadsList() {
        List<BtlModule> own = local.modulesPaired(BtlKind.Peers.BY_POSITION);
        List<BtlModule> theirs = peer.modulesPaired(BtlKind.Peers.BY_POSITION);
        if (sameHost || own.isEmpty() || theirs.isEmpty()) {
            return false;
        }
        int paired = byPosition(own, theirs).size();
        return own.size() != theirs.size() || (paired > 0 && paired < own.size());
    }

    /** uct keeps every module, but connects only to a device of its own name ({@code btl_uct_endpoint.c}). */
    private List<Channel> byDeviceName(List<BtlModule> own, List<BtlModule> theirs) {
        List<Channel> channels = new ArrayList<>();
        for (BtlModule module : own) {
            Rail near = module.rail();
            Rail stranger = theirs.isEmpty()
                    ? peer.rails().stream().findFirst().orElse(near)
                    : theirs.get(0).rail();
            channels.add(theirs.stream()
                    .filter(other -> Rail.deviceOf(other.rail().name()).equals(Rail.deviceOf(near.name()))
                            && shareNetwork(near, other.rail()))
                    .findFirst()
                    .map(namesake -> joining(module, namesake))
                    .orElse(new Channel(module, near, stranger, false, null)));
        }
        return channels;
    }

    private static Channel joining(BtlModule module, BtlModule counterpart) {
        return new Channel(module, module.rail(), counterpart.rail(), true, counterpart);
    }

    public boolean shareNetwork(Rail own, Rail theirs) {
        if (!own.usesIp()) {
            return own.layer() == theirs.layer()
                    && (local.configuration().isTrue("btl_" + own.btl() + "_allow_different_subnets")
                            || (Objects.equals(own.subnet(), theirs.subnet())
                                    && byAddress(own, theirs).orElse(true)));
        }
        if (own.subnet() != null && theirs.subnet() != null) {
            return own.subnet().equals(theirs.subnet());
        }
        return byAddress(own, theirs).orElse(own.name().equals(theirs.name()));
    }

    /** Empty unless addresses decide it. */
    private Optional<Boolean> byAddress(Rail own, Rail theirs) {
        if (own.subnet() != null && theirs.subnet() != null) {
            return Optional.empty();
        }
        return local.host()
                .addressOn(own)
                .flatMap(address -> peer.host().addressOn(theirs).map(address::contains));
    }
}
