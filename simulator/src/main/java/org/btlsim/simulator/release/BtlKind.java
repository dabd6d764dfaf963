package org.btlsim.simulator.release;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.Collectors;
import org.btlsim.simulator.text.Bundled;

/**
 * How a BTL works, whatever the release: one row of {@code btl-kinds.tsv}. Code asks these, not the BTL's name.
 *
 * @param railName what the kernel usually calls its rails, with # for the number
 * @param moduleCap the end of the parameter that caps its modules, or {@code one} if a rank has only one
 * @param reachesSelf whether it can stand in for the self BTL
 *
 * @param onRequest opened only if the {@code btl} list names it, as it needs hardware that no scenario describes
 * @param remoteOnly whether it refuses a peer on its own host
 * @param hasUnflaggedGet whether it has a get function that its default flags leave off
 */
public record BtlKind(
        Ports ports,
        String railName,
        Opening opening,
        Limits limits,
        Modules modules,
        Peers peers,
        Pinning pinning,
        Inline inline,
        boolean onRequest,
        boolean remoteOnly,
        boolean hasUnflaggedGet,
        boolean hasReceiveQueues,
        String moduleCap,
        boolean reachesSelf) {

    private static final Map<String, BtlKind> BY_NAME = Bundled.rows(BtlKind.class, "btl-kinds.tsv").stream()
            .collect(Collectors.toMap(row -> row.text("btl"), BtlKind::of));

    private static final BtlKind PLAINEST = requireNonNull(BY_NAME.get("*"));

    /** What its rails are. */
    public enum Ports {
        IP,
        VERBS,
        LIBFABRIC,
        OTHER
    }

    /** How it picks the rails to open. */
    public enum Opening {
        LISTED,
        INTERFACES,
        BY_ADAPTER,
        BONDED,
        MEMORY_DOMAINS
    }

    /** What start-up makes of its size limits. */
    public enum Limits {
        AS_SET,
        EAGER_SIZED,
        LESS_FOOTER,
        BY_DEVICE_COUNT,
        FROM_TRANSPORT,
        BY_MODE
    }

    /** How it makes the modules of a rail, and finds their bandwidth. */
    public enum Modules {
        PLAIN,
        PER_LINK,
        PER_LID,
        PER_INTERFACE,
        BY_LINE_SPEED,
        DETECTED_IN_MIB,
        DETECTED_IN_MBPS
    }

    /** How a module finds its counterpart on a peer. */
    public enum Peers {
        BY_SUBNET,
        BY_POSITION,
        BY_DEVICE_NAME,
        BY_SOCKET
    }

    /** Whether it turns {@code mpi_leave_pinned} on, in the releases where -1 counts as off. */
    public enum Pinning {
        NO,
        YES,
        UNLESS_PIPELINED
    }

    /** Whether its {@code sendi} function takes a short message at once. */
    public enum Inline {
        NO,
        YES,
        ONCE_CONNECTED
    }

    /** A name that no release has is of the plainest kind. */
    public static BtlKind of(String btl) {
        return BY_NAME.getOrDefault(btl, PLAINEST);
    }

    private static BtlKind of(Bundled.TableRow row) {
        return new BtlKind(
                row.choice("ports", Ports.class),
                row.text("rail_name"),
                row.choice("opening", Opening.class),
                row.choice("limits", Limits.class),
                row.choice("modules", Modules.class),
                row.choice("peers", Peers.class),
                row.choice("pinning", Pinning.class),
                row.choice("inline", Inline.class),
                row.isYes("on_request"),
                row.isYes("remote_only"),
                row.isYes("has_unflagged_get"),
                row.isYes("has_receive_queues"),
                row.text("module_cap"),
                row.isYes("reaches_self"));
    }

    /** Whether each module is a TCP socket on one interface. */
    public boolean usesSockets() {
        return peers == Peers.BY_SOCKET;
    }
}
