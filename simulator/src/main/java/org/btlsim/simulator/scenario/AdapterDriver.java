package org.btlsim.simulator.scenario;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kernel's driver of an adapter, by which Open MPI tells whose it is. */
public enum AdapterDriver {
    MTHCA("ib_mthca", "mthca.*", "infinihost|tavor|arbel|sinai|mthca|23108|2[45]20[48]|25218"),
    MLX4("mlx4_core", "mlx4.*", "mlx4|hermon|connectx-? ?[23]|2[56]4\\d8|4099|410[0-4]"),
    MLX5("mlx5_core", "mlx.*", "mlx|mellanox|connectx|connect-?ib|bluefield|^m[tc]|^41\\d{2,3}$"),
    HFI1("hfi1", "hfi.*|opa.*", "hfi|omni-?path|cornelis|^9456$"),
    QIB("ib_qib", "qib.*|ipath.*", "qib|infinipath|true ?scale|qle7"),
    BROADCOM("bnxt_en", "bnxt.*", "bnxt|broadcom|bcm|netxtreme|thor"),
    INTEL("ice", "irdma.*|i40iw.*", "irdma|intel|[ex]8[123]\\d|x722"),
    MARVELL("qede", "qedr.*", "qed|fastlinq|marvell|ql4"),
    CHELSIO("cxgb4", "cxgb.*", "cxgb|chelsio"),
    EFA("efa", "efa.*|rdmap.*", "^efa|elastic fabric"),
    SLINGSHOT("cxi_core", "cxi.*|hsn\\d.*", "cxi|cassini|slingshot"),
    BXI("bxi", "bxi.*", "bxi"),
    /** Soft-RoCE or soft iWARP, or a model that is none of the above. */
    OTHER("", "rxe.*|siw.*|erdma.*|ionic.*", "rxe|siw");

    private final String module;
    private final Pattern names;
    private final Pattern models;

    AdapterDriver(String module, String names, String models) {
        this.module = module;
        this.names = Pattern.compile(names);
        this.models = Pattern.compile(models, Pattern.CASE_INSENSITIVE);
    }

    /** By the rail's {@code device}, else by its name, which udev may have changed. Empty if neither tells. */
    public static Optional<AdapterDriver> of(Rail rail) {
        String model = rail.device();
        return Stream.of(values())
                .filter(driver -> model != null && driver.models.matcher(model).find())
                .findFirst()
                .or(() -> Stream.of(values())
                        .filter(driver -> driver.names.matcher(rail.name()).matches())
                        .findFirst());
    }

    /** The same, else the host's own driver. An RDMA port of no known make is taken for the commonest. */
    public static Optional<AdapterDriver> on(Host host, Rail rail) {
        Optional<AdapterDriver> own = of(rail);
        if (own.isPresent() || !rail.isRdma() || rail.layer() == LinkLayer.IWARP) {
            return own;
        }
        Driver ofHost = host.group().memory().driver();
        return Stream.of(values())
                .filter(driver -> ofHost == null
                        ? driver == MLX5 && rail.device() == null
                        : driver.module.equals(ofHost.module()))
                .findFirst();
    }

    /** As {@code /sys/class/infiniband/NAME/device/driver} names it; empty if that is not known. */
    public String module() {
        return module;
    }

    public boolean isMellanox() {
        return this == MLX4 || this == MLX5;
    }
}
