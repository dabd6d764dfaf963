package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.striping.Remark;

/** What is promised of a connection's splits, and where the model follows UCX only in part. */
final class UcxCaveats {
    private static final Pattern NOT_MODELLED = Pattern.compile(
            "(MPI_)?UCX_(ZCOPY_THRESH|BCOPY_THRESH|BCOPY_BW|PROTOS|SINGLE_NET_DEVICE|MULTI_PATH_RATIO|ADDRESS_VERSION"
                    + "|RNDV_PERF_DIFF|(RC|DC)_(\\w+_)?NUM_PATHS|(IB|RC|DC|TCP)_(\\w+_)?(SEG_SIZE|TM_ENABLE|PUT_ENABLE|MAX_NUM_EPS))=.*"
                    + "|(MPI_)?UCX_RNDV_SCHEME=(?i:get_ppln|put_ppln|rkey_ptr)|(MPI_)?UCX_MAX_EAGER_(RAILS|LANES)=0");

    private final UcxConnection connection;
    private final UcxRank rank;
    private final List<Remark> remarks = new ArrayList<>();

    UcxCaveats(UcxConnection connection) {
        this.connection = connection;
        this.rank = connection.sending().rank();
    }

    List<Remark> all() {
        if (connection.sharedMemory().isPresent()) {
            say("Within one host, btlsim models the protocol, but not which shared-memory transport UCX picks.");
        } else if (connection.hasPath()) {
            sayWhatIsPromised(connection.sending().first().near());
            sayWhatIsNotCovered();
        }
        for (Setting setting : rank.variables().winners()) {
            if (NOT_MODELLED.matcher(setting.name() + "=" + setting.text()).matches()
                    && rank.variables().variable(setting.name()).isPresent()) {
                remarks.add(new Remark(
                        setting.name() + " can change the split, but is not modelled: this is for its default.",
                        setting));
            }
        }
        return remarks;
    }

    private void sayWhatIsPromised(UcxDevice first) {
        boolean ownThreshold = rank.variables()
                .winner(UcxOptions.THRESHOLD)
                .filter(setting -> !setting.text().equalsIgnoreCase("auto"))
                .isPresent();
        if (first.transport() == UcxTransport.RC_VERBS
                && rank.modelOf(first.rail()).isMlx5()
                && rank.transports().allows(UcxTransport.RC_MLX5.label())) {
            say("This is for rc_verbs. A ConnectX-4 or later takes rc_mlx5, which by its source divides large messages"
                    + " alike. Give the rail a device, such as ConnectX-6, to simulate that.");
        }
        if (!ownThreshold && rank.options().newProtocols() && !rank.has(UcxTrait.NEW_PROTOCOLS_KNOW_BLOCKING_SENDS)) {
            say("The new protocols of UCX " + rank.version() + " choose the size of the first rendezvous by costs that"
                    + " are not modelled. Set " + UcxOptions.THRESHOLD + " to fix that size.");
        } else if (!ownThreshold) {
            say("These splits are for blocking sends. Others (MPI_Isend, and so osu_bw) split alike from "
                    + (first.isTcp() ? "1 MiB." : "256 KiB, and may be striped below that."));
        } else if (!first.isTcp()
                && rank.options().newProtocols()
                && rank.options().threshold() < first.room(false)) {
            say("A rendezvous that fits one fragment (8 KiB) may be copied instead.");
        }
    }

    private void sayWhatIsNotCovered() {
        List<UcxLane> lanes = connection.sending().lanes();
        List<UcxDevice> devices = rank.devices();
        if (lanes.get(0).near().isTcp() && !rank.has(UcxTrait.SORTS_INTERFACES) && hasTwins(devices)) {
            say("UCX " + rank.version() + " takes interfaces in the order of /sys/class/net, which the kernel shuffles."
                    + " Of equally fast ones, it may pick others than these.");
        }
        if (rank.options().eagerRails() >= 2
                && lanes.stream().anyMatch(lane -> lane.near().paths() > 1)) {
            say("Some jobs with two paths to a device and " + UcxOptions.EAGER_RAILS
                    + " above 1 aborted while connecting. btlsim may not foresee them all.");
        }
        if (rank.options().newProtocols()
                && rank.options().scheme() == UcxOptions.Scheme.AUTO
                && rank.has(UcxTrait.DECLINES_COSTLY_GET)
                && lanes.stream()
                        .anyMatch(lane -> !lane.near().isTcp() && lane.near().longestGet() < UcxDevice.LONGEST_RDMA)) {
            say("With a lowered UCX_RC_MAX_GET_ZCOPY, UCX " + rank.version()
                    + " may put or copy a message instead of getting it." + " btlsim cannot tell when.");
        }
        if (devices.stream().anyMatch(one -> devices.stream().anyMatch(other -> shareAnAddress(one, other)))) {
            say("UCX gives the peer one address for both ports of a PCI function. Where they are RoCE ports, or differ"
                    + " in speed or MTU, it may use the other port or fail.");
        }
    }

    private static boolean hasTwins(List<UcxDevice> devices) {
        return devices.stream().map(UcxDevice::port).distinct().count() < devices.size();
    }

    private boolean shareAnAddress(UcxDevice one, UcxDevice other) {
        return !one.isTcp()
                && !other.isTcp()
                && !one.name().equals(other.name())
                && one.function().equals(other.function())
                && (!Objects.equals(one.port(), other.port())
                        || (one.rail().layer() == LinkLayer.ROCE && rank.has(UcxTrait.ROCE_NEEDS_ROUTE)));
    }

    private void say(String text) {
        remarks.add(new Remark(text, null));
    }
}
