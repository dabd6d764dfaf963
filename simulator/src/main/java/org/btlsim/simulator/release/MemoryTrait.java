package org.btlsim.simulator.release;

/** How releases of the openib BTL differ in their receive queues and in what they believe can be registered. */
public enum MemoryTrait implements Trait {
    /** The default shared queues hold 1024 buffers, not 256. */
    DEEP_SHARED_QUEUES("1.6.5.."),
    /** The first default queue is shared, not per peer. */
    ALL_QUEUES_SHARED("2.0.."),
    /** A shared queue starts small and grows, and has two more fields that say how. */
    SHARED_QUEUES_GROW("1.5.."),
    /** X queues can be built in. Later, configure forces them off. */
    XRC("..2.1.2"),
    /** A window below 1 is refused. Before, a window of 0 was divided by. */
    CHECKS_WINDOW("2.0.."),
    /** Credits travel on the first per-peer queue. Before, they took the first queue of any kind. */
    CREDITS_ON_PER_PEER_QUEUE("2.0.."),
    /** Default eager and send limits may exceed the last queue. openib means to lower them, but does so too late. */
    LOWERS_LIMITS_TO_QUEUE("2.0.1.."),

    /** It has {@code calculate_max_reg}. */
    ESTIMATES_REGISTRATION("1.6.1..5.0"),
    /** A loaded mlx5_core is taken to mean twice the RAM, whatever else is set. */
    MLX5_LIFTS_ANY_LIMIT("1.6.5..1.8.2"),
    /** A loaded mlx5_core is taken to mean twice the RAM when {@code log_num_mtt} is 0. */
    MLX5_LIFTS_UNSET_LIMIT("1.8.3..1.8.4"),
    /** A driver without {@code log_num_mtt} is taken to have the value 20. */
    ASSUMES_MISSING_PARAMETER("..1.8.2"),
    /** A {@code log_num_mtt} of 0 counts as 19, not 20. */
    UNSET_MEANS_19("1.8.3.."),
    /** Goes by the device's name, and has {@code btl_openib_allow_max_memory_registration}, on by default. */
    TRUSTS_DRIVER("1.8.4.."),
    /** The estimate for mlx4 without {@code log_num_mtt} is a variable that was never set. */
    ESTIMATE_UNINITIALISED("1.8.4..1.8.5"),
    /** Reads {@code log_mtts_per_seg} where it means {@code log_num_mtt}. */
    READS_WRONG_PARAMETER("2.0.."),
    /** After its warning it registers without any cap. */
    WARNING_LIFTS_CAP("2.0..");

    private final String releases;

    MemoryTrait(String releases) {
        this.releases = releases;
    }

    @Override
    public String releases() {
        return releases;
    }
}
