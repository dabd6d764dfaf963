package org.btlsim.simulator.finding;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.text.Labelled;

/** Every rule. Users write these names in scripts and comments, so a released one stays. */
public enum RuleId implements Labelled {
    // rules/rails.md
    UNIT_MISMATCH,
    WEIGHT_MISMATCH,
    JOB_MAY_HANG,
    JOB_MAY_CRASH,
    LARGE_MESSAGES_FAIL,
    JOB_CANNOT_START,
    NO_PATH,
    BTL_NOT_IN_RELEASE,
    BTLS_BYPASSED,
    BTLS_MAY_BE_BYPASSED,
    UCX_NOT_USED,
    IDLE_RAIL,
    RAIL_EXCLUDED_BY_LATENCY,
    RAIL_NOT_STRIPED,
    BTL_TURNED_OFF,
    PORT_SKIPPED,
    CROSSED_PORTS,
    SHORT_MESSAGES_ON_SLOW_RAIL,
    PINNING_TURNED_OFF,
    LINKS_NOT_CONNECTED,
    PUTS_BECOME_SENDS,
    SIDE_EFFECT,
    RELEASE_FAULT,
    CROSSED_INTERFACES,
    DIFFERENT_SUBNETS,
    UNMATCHED_SUBNET,
    SHARED_SUBNET,
    SETTING_IGNORED,
    SHARED_CAPACITY,
    RESERVED_RAIL_IN_USE,
    MTU_QUIRK,
    TCP_AT_LINE_RATE,
    RELEASE_ASSUMED,
    RELEASE_APPROXIMATED,
    PARTLY_MODELLED,
    LINK_UNKNOWN,

    // rules/ucx.md
    RAIL_CAP,
    FAR_SOCKET,
    RAIL_TOO_SLOW,
    DEVICE_NOT_LISTED,
    LANE_LIMIT,
    GET_DECLINED,
    TCP_BANDWIDTH_CAPPED,

    // rules/settings.md
    UNKNOWN_PARAMETER,
    UNKNOWN_COMPONENT,
    MIXED_NEGATION,
    MISSING_SELF,
    MISSING_COLLECTIVES,
    BTL_SETTINGS_IGNORED,
    INCLUDE_EXCLUDE_CONFLICT,
    LOOPBACK_NOT_EXCLUDED,
    INVALID_INTERFACE,
    VALUE_MISPARSED,
    VALUE_REJECTED,
    INVALID_LIMITS,
    SHADOWED_SETTING,
    OVERRIDE_IGNORED,
    DUPLICATE_OPTION,
    NOT_APPLIED,
    LAUNCHER_SETTING_LOST,
    UNKNOWN_OPTION,
    INVALID_PLACEMENT,
    CONFLICTING_OPTIONS,
    SYNTAX_ERROR,
    UNRESOLVED,
    UNREAD_SETTING,
    UNREADABLE_FILE,

    // rules/memory.md
    LOW_REGISTRATION_LIMIT,
    FALSE_REGISTRATION_WARNING,
    UNKNOWN_MODULE_PARAMETER,
    NEEDLESS_MODULE_PARAMETER,
    INVALID_MODULE_VALUE,
    LOW_MEMLOCK,
    INVALID_RECEIVE_QUEUES,
    DOUBTFUL_RECEIVE_QUEUES,
    BUFFERS_EXCEED_RAM,
    VIADEV_IGNORED,

    // rules/fabric.md
    UNREACHABLE_HOSTS,
    RAIL_WITHOUT_PATH,
    DEGRADED_CABLE,
    MISSING_RAIL,
    SLOWER_BTL,
    NARROW_PATH,
    SINGLE_POINT_OF_FAILURE,
    OVERSUBSCRIBED,
    PAIRS_SAMPLED,
    TRAFFIC_NOT_MODELLED,

    // rules/applications.md
    COUNTERS_DISAGREE,
    COUNTER_UNUSABLE,
    COUNTERS_IN_DOUBT,
    ONE_SIDED_TRAFFIC,

    // rules/fit.md
    ABOVE_EXPECTED,
    BANDWIDTH_DIP,
    BELOW_EXPECTED,
    MISSING_RESULT,
    NOISY_CURVE,
    TOO_SHORT_TO_FIT,
    UNTITLED_TABLE,

    // rules/import.md
    TRUNCATED_DUMP,
    LINE_NOT_READ,
    NO_USABLE_PORT,
    PORT_DOWN,
    PORT_DEGRADED,
    RATE_MISSING,
    ADDRESSES_UNKNOWN,
    BONDED_PORT,
    INTERFACE_ALIAS,
    SLOT_DOWNGRADED,
    SLOT_ASSUMED,
    HARDWARE_ONLY,
    RDMA_ENABLED,
    HOST_UNNAMED,
    TOPOLOGY_ASSUMED,
    NOT_IMPORTED;

    /** What can end a job that has started, worst first. */
    public static final List<RuleId> FATAL =
            List.of(JOB_MAY_CRASH, JOB_MAY_HANG, LARGE_MESSAGES_FAIL, DIFFERENT_SUBNETS);

    private final String label = Labelled.super.label();

    /** Worked out once, since an audit asks for it with every finding. */
    @Override
    public String label() {
        return label;
    }

    /** The first of the findings that is under this rule. */
    public Optional<Finding> firstIn(List<Finding> findings) {
        return findings.stream().filter(finding -> finding.id() == this).findFirst();
    }

    public boolean isIn(List<Finding> findings) {
        return firstIn(findings).isPresent();
    }
}
