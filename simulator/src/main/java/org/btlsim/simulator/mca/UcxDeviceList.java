package org.btlsim.simulator.mca;

import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.release.UcxVersion;

/** The interfaces and ports that {@code UCX_NET_DEVICES} leaves. Its order means nothing. */
public record UcxDeviceList(UcxValue.Items list, UcxVersion version) {
    public static final String VARIABLE = "UCX_NET_DEVICES";

    public static UcxDeviceList of(UcxConfiguration configuration) {
        return new UcxDeviceList((UcxValue.Items) configuration.value(VARIABLE).orElseThrow(), configuration.version());
    }

    /** Whether an item names an RDMA port or adapter. The kernel names no IP interface in these ways. */
    public static boolean namesRdma(String item) {
        return item.matches(
                ".+:\\d+|(mlx[45]_|mthca|hfi1_|qib|bnxt_re|irdma|qedr|rxe|ionic_|erdma_|hns_|roce[ops])\\w*\\d");
    }

    public boolean allows(String device) {
        return list.isAll() || list.names().stream().anyMatch(item -> matches(item, device)) != list.negated();
    }

    /** Whether one item of the list stands for a device. */
    public boolean matches(String item, String device) {
        return device.equals(item) || (version.has(UcxTrait.DEVICE_WITHOUT_PORT) && device.startsWith(item + ":"));
    }
}
