package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.UcxTransportList;
import org.btlsim.simulator.mca.UcxValue;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.text.Spelling;

/**
 * One process: its variables, and the devices that it opens ({@code ucp/core/ucp_context.c}).
 *
 * @param configuration Open MPI's own settings
 * @param devices in the order in which UCX goes through them, interfaces first
 */
public record UcxRank(
        Host host,
        Configuration configuration,
        UcxConfiguration variables,
        UcxOptions options,
        UcxTransportList transports,
        UcxDeviceList deviceList,
        List<UcxDevice> devices) {
    /** Beyond this many ranks UD beats rc_verbs for the first lane, so it matters whether the adapter has DC. */
    private static final int MOST_RANKS_ON_RC_VERBS = 90;

    public static UcxRank of(Scenario scenario, Host host) {
        UcxConfiguration variables = scenario.ucxConfigurationOf(host.group());
        long ranksInJob = 0;
        for (HostGroup group : scenario.groups()) {
            ranksInJob += (long) group.ranks() * group.names().size();
        }
        UcxRank rank = new UcxRank(
                host,
                scenario.configurationOf(host.group()),
                variables,
                UcxOptions.of(variables, host.group().ranks(), ranksInJob),
                UcxTransportList.of(variables),
                UcxDeviceList.of(variables),
                new ArrayList<>());
        rank.openInterfaces();
        rank.openRdmaPorts();
        return rank;
    }

    /** The same process on a host whose kernel lists the interfaces from that many places further on. */
    UcxRank rotated(int places) {
        List<UcxDevice> rotated = new ArrayList<>(devices);
        Collections.rotate(rotated.subList(0, interfaces()), -places);
        return new UcxRank(host, configuration, variables, options, transports, deviceList, rotated);
    }

    int interfaces() {
        return (int) devices.stream().filter(UcxDevice::isTcp).count();
    }

    /** For UCX's own moves and rules, which are given no other kind of connection. */
    public static UcxRank senderOf(Connection connection) {
        return UcxConnection.of(connection).sending().rank();
    }

    private void openInterfaces() {
        List<Rail> interfaces = new ArrayList<>(host.rails());
        interfaces.removeIf(rail -> !rail.usesIp() || !deviceList.allows(rail.name()));
        if (has(UcxTrait.SORTS_INTERFACES)) {
            interfaces.sort(Comparator.comparing(Rail::name));
        }
        if (transports.allows(UcxTransport.TCP.label())) {
            interfaces.forEach(rail -> devices.add(tcpOn(rail)));
        }
    }

    private void openRdmaPorts() {
        for (Rail rail : host.rails()) {
            if (isVerbsPort(rail) && deviceList.allows(rail.name())) {
                PortFigures port = PortFigures.ofRdmaPort(rail, version());
                AdapterModel model = modelOf(rail);
                for (UcxTransport transport : UcxTransport.values()) {
                    if (transport != UcxTransport.TCP
                            && transports.allows(transport.label())
                            && (!transport.needsMlx5() || usesMlx5Transports(model))) {
                        devices.add(verbsOn(rail, transport, port, model));
                    }
                }
            }
        }
    }

    /** Whether a verbs transport is opened on a rail, if only to set up connections. */
    boolean opens(UcxTransport transport, Rail rail) {
        boolean fits =
                isVerbsPort(rail) && (!transport.needsMlx5() || modelOf(rail).isMlx5());
        return fits && deviceList.allows(rail.name()) && transports.opens(transport.label());
    }

    /** UCX has no transport for iWARP. */
    public static boolean isVerbsPort(Rail rail) {
        return rail.isRdma() && rail.layer() != LinkLayer.IWARP;
    }

    /**
     * rc_verbs is the transport that was recorded, and divides a rendezvous as rc_mlx5 does. So a port that is mlx5 by
     * its name alone gets it, unless rc_verbs would not do.
     */
    private boolean usesMlx5Transports(AdapterModel model) {
        return model.isMlx5()
                && (model.stated()
                        || !transports.allows(UcxTransport.RC_VERBS.label())
                        || options.ranksInJob() > MOST_RANKS_ON_RC_VERBS);
    }

    AdapterModel modelOf(Rail port) {
        return AdapterModel.of(port, host.group().memory().driver());
    }

    private UcxDevice tcpOn(Rail rail) {
        PortFigures port = PortFigures.ofInterface(rail);
        // 1.13 has neither the variable nor the cap of the slot.
        UcxValue most = variables.value(UcxOptions.TCP_MAX_BW).orElse(null);
        double slot = most == null ? Double.POSITIVE_INFINITY : slotOf(rail);
        double set = most instanceof UcxValue.Real real ? real.value() : Double.POSITIVE_INFINITY;
        double bandwidth = Math.min(port.bandwidth(), Math.min(slot, set));
        UcxDevice.Cap cap = bandwidth == port.bandwidth()
                ? UcxDevice.Cap.NONE
                : bandwidth == set ? UcxDevice.Cap.TCP_MAX_BW : UcxDevice.Cap.SLOT;
        // An IPoIB interface is on its port's PCI function.
        String function = rail.wireName().contains(":") ? functionOf(rail, rail.wireName()) : rail.name();
        return new UcxDevice(rail, UcxTransport.TCP, port, bandwidth, cap, port.latency(), function, 1, 0, 0);
    }

    private UcxDevice verbsOn(Rail rail, UcxTransport transport, PortFigures port, AdapterModel model) {
        double set = pciBandwidthSetFor(Rail.deviceOf(rail.name()));
        double bandwidth = Math.min(port.bandwidth(), Double.isNaN(set) ? slotOf(rail) : set);
        UcxDevice.Cap cap = bandwidth == port.bandwidth()
                ? UcxDevice.Cap.NONE
                : Double.isNaN(set) ? UcxDevice.Cap.SLOT : UcxDevice.Cap.PCI_BW;
        double numa = has(UcxTrait.NUMA_LATENCY_FROM_ZERO)
                ? rail.numaDistance() * 10e-9
                : (rail.numaDistance() - Rail.LOCAL) * 20e-9;
        long paths = UcxOptions.count(
                variables, transport.variable("NUM_PATHS"), Math.max(rail.members(), port.isNdr() ? 2 : 1));
        long longestGet = UcxOptions.count(variables, transport.variable("MAX_GET_ZCOPY"), Long.MAX_VALUE);
        return new UcxDevice(
                rail,
                transport,
                port,
                bandwidth,
                cap,
                port.latency() + transport.extraLatency() + numa,
                functionOf(rail, rail.name()),
                (int) Math.max(1, Math.min(paths, 255)),
                model.priority(),
                Math.min(longestGet, UcxDevice.LONGEST_RDMA));
    }

    private String functionOf(Rail rail, String port) {
        return has(UcxTrait.PORTS_SHARE_PATHS) ? Rail.deviceOf(port) : rail.name();
    }

    /** Any port of an adapter may give its bus. */
    private double slotOf(Rail rail) {
        for (Rail other : host.rails()) {
            if (other.bus() != null && other.adapterName().equals(rail.adapterName())) {
                return PortFigures.bandwidthOf(other.bus());
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** From the first item of {@code UCX_IB_PCI_BW} whose pattern matches; NaN if none gives a rate. */
    private double pciBandwidthSetFor(String adapter) {
        if (variables.value(UcxOptions.PCI_BW).orElse(null) instanceof UcxValue.Keyed rates) {
            for (Map.Entry<String, UcxValue> item : rates.parts().entrySet()) {
                if (Spelling.matchesGlob(item.getKey(), adapter)) {
                    return item.getValue() instanceof UcxValue.Real real ? real.value() : Double.NaN;
                }
            }
        }
        return Double.NaN;
    }

    /** A variable and its value, as a clause: "UCX_MAX_RNDV_RAILS is 2 by default". */
    public String stating(String name) {
        return variables
                .winner(name)
                .map(setting -> setting.name() + " is " + setting.text())
                .orElseGet(() -> name + " is "
                        + variables.variable(name).orElseThrow().defaultText().replaceFirst("\\.0+(?!\\d)", "")
                        + " by default");
    }

    public UcxVersion version() {
        return variables.version();
    }

    public boolean has(UcxTrait trait) {
        return version().has(trait);
    }

    /** The device of the best transport on a rail; empty if the rail is not opened. */
    public Optional<UcxDevice> deviceOn(Rail rail) {
        return devices.stream()
                .filter(device -> device.name().equals(rail.name()))
                .min(Comparator.comparingDouble(device -> device.transport().overhead()));
    }

    /** Whether one of this rank's rails is open, and on the network of another. */
    public boolean isOnNetworkOf(Rail own, Rail other) {
        return deviceOn(own).isPresent()
                && own.isRdma() == other.isRdma()
                && (own.isRdma() ? Objects.equals(own.subnet(), other.subnet()) : DevicePair.shareSubnet(own, other));
    }

    /** This rank's part of a device's bandwidth, in bytes per second. */
    double shareOf(UcxDevice device) {
        return device.bytesPerSecond() / (double) options.ranksOnHost();
    }
}
