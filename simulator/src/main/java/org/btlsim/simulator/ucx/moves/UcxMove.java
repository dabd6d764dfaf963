package org.btlsim.simulator.ucx.moves;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.ucx.UcxConnection;
import org.btlsim.simulator.ucx.UcxDevice;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.UcxSend;

/** The changes to UCX's variables that may help, in the order in which they build on each other. */
public enum UcxMove implements Move {
    SHARED_NETWORKS("keeps UCX to the networks that both hosts are on"),
    MORE_DEVICES("lets UCX open the other rails of the same kind"),
    SAME_LIMITS("gives both hosts the same limits on lanes"),
    RENDEZVOUS("sends large messages by rendezvous, which can be striped"),
    SMALLER_CHUNKS("lets a large message spread over all lanes"),
    TRUE_SLOTS("lets UCX weigh the adapters by their real slots"),
    NEW_PROTOCOLS("divides a message in proportion to the bandwidths"),
    UNCAPPED_TCP("lets UCX weigh the interfaces by their real speeds"),
    WIDER_RATIO("keeps the slower rails in use"),
    MORE_RAILS("stripes large messages over more rails"),
    MORE_PATHS("leaves room for every path of every rail"),
    ONE_PATH("makes one lane on each adapter, so that more adapters get one"),
    FORCE_GET("makes the receiver get large messages over all of its lanes"),
    FORCE_PUT("makes the sender put large messages over all of its lanes"),
    MORE_EAGER_RAILS("stripes the messages that are copied, as strided ones are"),
    ONE_LANE("makes so few lanes that both hosts agree on them");

    private final String purpose;

    UcxMove(String purpose) {
        this.purpose = purpose;
    }

    @Override
    public String purpose() {
        return purpose;
    }

    @Override
    public Map<String, String> settingsFor(Trial trial) {
        if (!(trial.connection() instanceof UcxConnection connection)
                || connection.largeSend().isEmpty()) {
            return Map.of();
        }
        UcxRank rank = connection.sending().rank();
        UcxOptions options = rank.options();
        UcxSend large = connection.largeSend().get();
        List<UcxDevice> usable = usable(connection);
        List<UcxDevice.Cap> caps = usable.stream().map(UcxDevice::cap).toList();
        int paths = usable.stream().mapToInt(UcxDevice::paths).sum();
        int fewestRails = Math.min(
                options.rendezvousRails(),
                connection.receiving().rank().options().rendezvousRails());
        boolean onTcp = connection.sending().first().near().isTcp();
        boolean copied = trial.workload().datatype() == Datatype.STRIDED || large.cause() == UcxSend.Cause.NO_BULK_LANE;
        boolean anyIdle = connection.routes().stream().anyMatch(route -> route.weight() == 0);
        return switch (this) {
            case SHARED_NETWORKS -> trial.isSafe() ? Map.of() : sharedNetworks(connection);
            case MORE_DEVICES -> moreDevices(connection);
            case SAME_LIMITS -> sameLimits(rank, connection.receiving().rank());
            case RENDEZVOUS ->
                setIf(large.cause() == UcxSend.Cause.BELOW_THRESHOLD, rank, UcxOptions.THRESHOLD, "256k");
            case SMALLER_CHUNKS ->
                setIf(options.chunk() > trial.workload().large().bytes() / 16, rank, UcxOptions.CHUNK, "16k");
            case TRUE_SLOTS -> setIf(caps.contains(UcxDevice.Cap.PCI_BW), rank, UcxOptions.PCI_BW, "*:auto");
            case NEW_PROTOCOLS ->
                setIf(!options.newProtocols() && rank.has(UcxTrait.NEW_PROTOCOLS), rank, UcxOptions.PROTO_ENABLE, "y");
            case UNCAPPED_TCP -> setIf(caps.contains(UcxDevice.Cap.TCP_MAX_BW), rank, UcxOptions.TCP_MAX_BW, "auto");
            case WIDER_RATIO -> widerRatio(connection);
            case MORE_RAILS -> setIf(fewestRails < usable.size(), rank, UcxOptions.RNDV_RAILS, usable.size());
            case MORE_PATHS ->
                setIf(anyIdle && paths > Math.max(fewestRails, usable.size()), rank, UcxOptions.RNDV_RAILS, paths);
            case ONE_PATH -> setIf(anyIdle && paths > usable.size(), rank, "UCX_IB_NUM_PATHS", 1);
            case FORCE_GET -> setIf(!onTcp && large.protocol() != Protocol.RGET, rank, UcxOptions.SCHEME, "get_zcopy");
            case FORCE_PUT -> setIf(onTcp && large.protocol() != Protocol.PUT, rank, UcxOptions.SCHEME, "put_zcopy");
            // With several paths to a device, some such jobs aborted while connecting.
            case MORE_EAGER_RAILS ->
                setIf(
                        copied && paths == usable.size() && options.eagerRails() < paths,
                        rank,
                        UcxOptions.EAGER_RAILS,
                        paths);
            case ONE_LANE -> setIf(!trial.isSafe(), rank, UcxOptions.RNDV_RAILS, 1);
        };
    }

    /** The sender's devices that could carry large messages, one for each rail. */
    private static List<UcxDevice> usable(UcxConnection connection) {
        return connection.routes().stream()
                .map(Route::near)
                .distinct()
                .flatMap(rail -> connection.sending().rank().deviceOn(rail).stream())
                .toList();
    }

    private static Map<String, String> setIf(boolean applies, UcxRank rank, String variable, Object value) {
        return applies ? Map.of(rank.variables().strongestName(variable), value.toString()) : Map.of();
    }

    private static Map<String, String> widerRatio(UcxConnection connection) {
        double fastest = 0;
        double slowest = Double.MAX_VALUE;
        for (Route route : connection.routes()) {
            List<UcxDevice> ends = new ArrayList<>();
            connection.sending().rank().deviceOn(route.near()).ifPresent(ends::add);
            connection.receiving().rank().deviceOn(route.far()).ifPresent(ends::add);
            for (UcxDevice device : ends) {
                fastest = Math.max(fastest, device.bytesPerSecond());
                slowest = Math.min(slowest, device.bytesPerSecond());
            }
        }
        double spread = fastest / slowest;
        boolean cuts =
                connection.ranks().stream().anyMatch(rank -> rank.options().ratio() <= spread);
        return setIf(cuts, connection.sending().rank(), UcxOptions.RATIO, (long) spread + 1);
    }

    private static Map<String, String> sameLimits(UcxRank sender, UcxRank receiver) {
        UcxOptions one = sender.options();
        UcxOptions other = receiver.options();
        int rails = Math.max(one.rendezvousRails(), other.rendezvousRails());
        int eagerRails = Math.min(one.eagerRails(), other.eagerRails());
        long ratio = (long) Math.ceil(Math.max(one.ratio(), other.ratio()));
        Map<String, String> settings = new LinkedHashMap<>();
        settings.putAll(setIf(one.rendezvousRails() != other.rendezvousRails(), sender, UcxOptions.RNDV_RAILS, rails));
        settings.putAll(setIf(one.eagerRails() != other.eagerRails(), sender, UcxOptions.EAGER_RAILS, eagerRails));
        settings.putAll(setIf(one.ratio() != other.ratio(), sender, UcxOptions.RATIO, ratio));
        return settings;
    }

    /** Adds only rails like those in use, so that no management network comes in. */
    private static Map<String, String> moreDevices(UcxConnection connection) {
        Rail first = connection.sending().first().near().rail();
        Predicate<Rail> wanted = rail ->
                first.usesIp() ? rail.usesIp() || rail.isRdma() : rail.isRdma() && rail.layer() == first.layer();
        boolean anyUnlisted = connection.ranks().stream()
                .anyMatch(rank -> rank.host().rails().stream()
                        .anyMatch(
                                rail -> wanted.test(rail) && !rank.deviceList().allows(rail.name())));
        return anyUnlisted ? listing(connection, wanted) : Map.of();
    }

    private static Map<String, String> sharedNetworks(UcxConnection connection) {
        Predicate<Rail> shared = rail -> connection.ranks().stream()
                .allMatch(rank -> rank.host().rails().stream().anyMatch(other -> rank.isOnNetworkOf(other, rail)));
        boolean anyApart = connection.ranks().stream()
                .anyMatch(rank -> rank.devices().stream().anyMatch(device -> !shared.test(device.rail())));
        return anyApart ? listing(connection, shared) : Map.of();
    }

    /** A list of devices with the rails of both hosts that pass a test. */
    static Map<String, String> listing(UcxConnection connection, Predicate<Rail> keeps) {
        Set<String> names = new LinkedHashSet<>();
        for (UcxRank rank : connection.ranks()) {
            rank.host().rails().stream().filter(keeps).forEach(rail -> names.add(rail.name()));
        }
        return setIf(!names.isEmpty(), connection.sending().rank(), UcxDeviceList.VARIABLE, String.join(",", names));
    }
}
