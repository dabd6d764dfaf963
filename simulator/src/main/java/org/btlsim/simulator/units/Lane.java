package org.btlsim.simulator.units;

/** InfiniBand's generations, by the data that one lane carries after line coding. */
public enum Lane {
    SDR(2000),
    DDR(4000),
    QDR(8000),
    FDR10(10_000),
    FDR(14_062.5 * 64 / 66),
    EDR(25_000),
    HDR(50_000),
    NDR(100_000),
    XDR(200_000);

    private final double mbps;

    Lane(double mbps) {
        this.mbps = mbps;
    }

    public Bandwidth dataRate() {
        return Bandwidth.ofMbps(mbps);
    }
}
