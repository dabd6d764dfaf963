package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** What the sender of a connection makes of its rails. A rail's weight is its share of a large contiguous message. */
public final class UcxSide implements Side {
    private final UcxConnection connection;
    private @Nullable Set<String> carrying;

    UcxSide(UcxConnection connection) {
        this.connection = connection;
    }

    public UcxRank rank() {
        return connection.sending().rank();
    }

    @Override
    public Host host() {
        return rank().host();
    }

    @Override
    public Configuration configuration() {
        return rank().configuration();
    }

    @Override
    public List<Rail> rails() {
        List<Rail> rails = new ArrayList<>(connection.sharedMemory().stream().toList());
        rails.addAll(host().rails());
        return rails;
    }

    @Override
    public Optional<String> transport(Rail rail) {
        if (connection.sharedMemory().filter(rail::equals).isPresent()) {
            return Optional.of(rail.name());
        }
        return connection.sending().lanes().stream()
                .filter(lane -> lane.near().name().equals(rail.name()))
                .max(Comparator.comparing(UcxLane::isBulk))
                .map(UcxLane::near)
                .or(() -> rank().deviceOn(rail))
                .map(device -> device.transport().label());
    }

    @Override
    public Optional<DeclaredRail> declared(Rail rail) {
        return rank().deviceOn(rail)
                .map(device -> new DeclaredRail(
                        device.port().isKnown() ? device.bandwidth() : null,
                        device.cap().origin(),
                        Time.ofSeconds(device.latency())));
    }

    @Override
    public double weight(Rail rail) {
        return connection
                .large()
                .map(split -> (double) split.bytesOn(rail.name())
                        / (double) split.size().bytes())
                .orElse(0.0);
    }

    /** A lone rail carries everything at any rate, and so does a lone RDMA port beside interfaces. */
    @Override
    public boolean knowsWeights() {
        List<DevicePair> pairs = connection.sending().pairs();
        boolean onTcp = pairs.stream().allMatch(pair -> pair.near().isTcp());
        List<UcxDevice> rivals = pairs.stream()
                .map(DevicePair::near)
                .filter(device -> device.isTcp() == onTcp)
                .toList();
        return connection.sharedMemory().isPresent()
                || rivals.stream().allMatch(device -> device.port().isKnown())
                || rivals.stream().map(UcxDevice::name).distinct().count() == 1;
    }

    @Override
    public synchronized boolean carries(Rail rail) {
        if (carrying == null) {
            Set<String> names = new HashSet<>();
            List<Size> sizes = new ArrayList<>(connection.thresholds());
            sizes.add(UcxConnection.LARGE);
            for (Size size : connection.hasPath() ? sizes : List.<Size>of()) {
                for (Datatype datatype : Datatype.values()) {
                    connection
                            .send(size, datatype)
                            .stripes()
                            .forEach(stripe -> names.add(stripe.near().name()));
                }
            }
            carrying = names;
        }
        return carrying.contains(rail.name());
    }

    @Override
    public Optional<Idle> idle(Rail rail) {
        return weight(rail) > 0 ? Optional.empty() : Optional.of(new IdleCause(connection, rail).find());
    }

    @Override
    public List<Remark> caveats() {
        return new UcxCaveats(connection).all();
    }

    @Override
    public Optional<String> whyIgnored(Setting setting) {
        boolean ofOb1 = setting.name().startsWith("btl_") || setting.name().startsWith("pml_ob1_");
        return ofOb1 ? Optional.of("UCX carries the messages, and uses no BTL") : Optional.empty();
    }
}
