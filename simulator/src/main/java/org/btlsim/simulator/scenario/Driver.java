package org.btlsim.simulator.scenario;

import java.util.Locale;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Labelled;
import org.btlsim.simulator.text.Spelling;

/** The kernel driver of a host's RDMA adapters, told apart by how it sizes its memory translation table. */
public enum Driver implements Labelled {
    /** InfiniHost: a table of {@code num_mtt} segments. */
    MTHCA("ib_mthca", "mthca for InfiniHost"),
    /** A table of 2^{@code log_num_mtt} segments. */
    MLX4_OFED1("mlx4_core", "mlx4 of OFED 1.x"),
    /** Scales the table to the RAM, and still takes {@code log_num_mtt}. */
    MLX4_OFED2("mlx4_core", "mlx4 of vendor OFED 2.0 and later"),
    /** A fixed table of 2^20 segments. */
    MLX4_PRE2012("mlx4_core", "mlx4 of mainline Linux before March 2012"),
    /** Scales the table to the RAM. */
    MLX4("mlx4_core", "mlx4 of mainline Linux since March 2012"),
    /** Has no table of a fixed size. */
    MLX5("mlx5_core", "mlx5");

    private final String module;
    private final String description;

    Driver(String module, String description) {
        this.module = module;
        this.description = description;
    }

    /** Reads a driver's {@link #label}, in any case and with blanks or underscores for hyphens. */
    public static Driver parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT).replaceAll("[\\h_]+", "-");
        return Labelled.find(values(), typed)
                .orElseThrow(() -> new BadInputException(
                        Spelling.quote(text) + " is not a known driver",
                        "use one of " + String.join(", ", Labelled.labels(values()))));
    }

    /** The kernel module that takes its parameters. */
    public String module() {
        return module;
    }

    /** A noun phrase for messages. */
    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return label();
    }
}
