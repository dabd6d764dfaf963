package org.btlsim.simulator.ucx;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Bundled;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an RDMA port's adapter ({@code uct/ib/base/ib_device.c}).
 *
 * @param isMlx5 whether its driver is mlx5, for which UCX has transports of its own
 * @param priority the newer model has the higher one, and wins a tie of scores
 * @param stated whether the scenario names the model or the driver; otherwise the port's name is all there is
 */
record AdapterModel(boolean isMlx5, int priority, boolean stated) {
    private static final Pattern NAMED_FOR_DRIVER = Pattern.compile(
            "(mlx4|mlx5|mthca|hfi1|qib|ipath|bnxt|irdma|i40iw|qedr|cxgb|rxe|siw|efa|ionic|hns|erdma).*");

    private record Model(Pattern names, int priority, boolean isMlx5) {}

    /** Read only for a scenario that names a model. */
    private static final class Mellanox {
        static final List<Model> ROWS = Bundled.rows(AdapterModel.class, "mellanox.tsv").stream()
                .map(row ->
                        new Model(Pattern.compile(row.text("names")), (int) row.number("priority"), row.isYes("mlx5")))
                .toList();
    }

    static AdapterModel of(Rail port, @Nullable Driver ofHost) {
        String model = port.device() == null ? "" : port.device().toLowerCase(Locale.ROOT);
        for (Model row : model.isEmpty() ? List.<Model>of() : Mellanox.ROWS) {
            if (row.names().matcher(model).matches()) {
                return new AdapterModel(row.isMlx5(), row.priority(), true);
            }
        }
        if (NAMED_FOR_DRIVER.matcher(port.name()).matches()) {
            return new AdapterModel(port.name().startsWith("mlx5"), 0, ofHost == Driver.MLX5);
        }
        if (ofHost != null) {
            return new AdapterModel(ofHost == Driver.MLX5, 0, true);
        }
        // udev names such as ibp59s0 hide the driver. Without another maker's model, Mellanox is by far the likeliest.
        return new AdapterModel(model.isEmpty() || model.equals(Driver.MLX5.module()), 0, false);
    }
}
