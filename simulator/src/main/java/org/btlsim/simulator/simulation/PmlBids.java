package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Mtl;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.AdapterDriver;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Remark;
import org.jspecify.annotations.Nullable;

/** The priority that each PML reports on one host ({@code pml_base_select.c}). The highest wins. */
final class PmlBids {
    private static final int OB1 = 20;
    private static final int YALLA = 50;
    private static final int UBCL = 90;

    private static final Pattern IP_OVER_INFINIBAND = Pattern.compile("ib[ps]?\\d.*");

    /**
     * One PML that would start.
     *
     * @param isSure false if it may not be built, or rests on an adapter that the scenario only hints at
     */
    record Bid(Pml pml, long priority, boolean isSure) {}

    private final Host host;
    private final Configuration configuration;
    private final ComponentList list;
    private final Set<AdapterDriver> drivers = EnumSet.noneOf(AdapterDriver.class);
    private final List<Bid> bids = new ArrayList<>();
    private final boolean mayHaveMxm;
    private @Nullable Remark ucxRefusal;

    PmlBids(Scenario scenario, Host host) {
        this.host = host;
        this.configuration = scenario.configurationOf(host.group());
        this.list = configuration.components("pml");
        host.rails().forEach(rail -> AdapterDriver.on(host, rail).ifPresent(drivers::add));
        boolean hidesAdapter = hidesAdapter(host);
        if (hidesAdapter && drivers.isEmpty()) {
            drivers.add(AdapterDriver.MLX5);
        }
        // UCX replaced MXM, so a build with the one is taken to lack the other.
        boolean expectsUcx = hasUcx(scenario)
                || !scenario.ucxConfigurationOf(host.group()).winners().isEmpty();
        mayHaveMxm = drivers.stream().anyMatch(AdapterDriver::isMellanox)
                && (!expectsUcx || (list.includes() && list.allows("yalla")));
        bid(Pml.OB1, priority(configuration, "pml_ob1", OB1), true);
        if (isOpened(Pml.UCX)) {
            UcxBid ucx = new UcxBid(scenario, host, configuration, hidesAdapter);
            boolean isBuilt = hasUcx(scenario) || list.includes() || !list.allows("ob1");
            ucx.priority().ifPresent(priority -> bid(Pml.UCX, priority, isBuilt && !ucx.restsOnHiddenAdapter()));
            ucxRefusal = isBuilt ? ucx.remark().orElse(null) : null;
        }
        if (mayHaveMxm) {
            bid(Pml.YALLA, priority(configuration, "pml_yalla", YALLA), false);
        }
        if (drivers.contains(AdapterDriver.BXI)) {
            bid(Pml.UBCL, priority(configuration, "pml_ubcl", UBCL), false);
        }
        mtl().ifPresent(mtl ->
                bid(Pml.CM, priority(configuration, "mtl_" + mtl.component(), mtl.priority()), needsCm()));
        bids.sort(Comparator.comparingLong(Bid::priority).reversed());
    }

    /** Best first. */
    List<Bid> all() {
        return bids;
    }

    /** Why a UCX that is built does not start, or yields. */
    @Nullable
    Remark ucxRefusal() {
        return ucxRefusal;
    }

    /** The MTL that cm would take; empty if the hardware suggests none. */
    Optional<Mtl> mtl() {
        return Stream.of(Mtl.values())
                .filter(this::starts)
                .max(Comparator.comparingLong(
                        mtl -> priority(configuration, "mtl_" + mtl.component(), mtl.priority())));
    }

    private void bid(Pml pml, long priority, boolean isSure) {
        if (isOpened(pml) && priority >= 0) {
            bids.add(new Bid(pml, priority, isSure));
        }
    }

    private boolean isOpened(Pml pml) {
        return configuration.release().has(pml) && list.allows(pml.component());
    }

    static long priority(Configuration configuration, String component, long usual) {
        return configuration
                .winner(component + "_priority")
                .map(setting -> new ValueReader(configuration.release()).read(Parameter.Type.INT, setting.text()))
                .map(value -> value instanceof Value.Whole whole ? whole.bits() : usual)
                .orElse(usual);
    }

    /** A port that names no BTL stands for today's software, in which UCX drives it. */
    static boolean hasUcx(Scenario scenario) {
        return scenario.ucx() != null || scenario.rails().anyMatch(rail -> rail.hardwareOnly() && rail.isRdma());
    }

    /** An IPoIB interface betrays an adapter beneath it, even if no rail describes that. */
    private static boolean hidesAdapter(Host host) {
        return host.rails().stream().noneMatch(Rail::isRdma)
                && host.rails().stream()
                        .anyMatch(
                                rail -> IP_OVER_INFINIBAND.matcher(rail.name()).matches());
    }

    /** One that the job names is taken to find its hardware. */
    private boolean starts(Mtl mtl) {
        ComponentList wanted = configuration.components("mtl");
        Release release = configuration.release();
        if (!release.has(mtl) || !wanted.allows(mtl.component())) {
            return false;
        }
        return wanted.includes()
                || switch (mtl) {
                    case PSM2 -> drivers.contains(AdapterDriver.HFI1);
                    case PSM -> drivers.contains(AdapterDriver.QIB);
                    case MXM -> mayHaveMxm;
                    case OFI ->
                        drivers.contains(AdapterDriver.HFI1)
                                || drivers.contains(AdapterDriver.QIB)
                                || (release.has(StripingTrait.OFI_TAKES_ANY_PROVIDER)
                                        && host.rails().stream().anyMatch(PmlBids::isOfLibfabric));
                };
    }

    private static boolean isOfLibfabric(Rail rail) {
        return rail.kind().ports() == BtlKind.Ports.LIBFABRIC
                || AdapterDriver.of(rail)
                        .filter(driver -> driver == AdapterDriver.EFA || driver == AdapterDriver.SLINGSHOT)
                        .isPresent();
    }

    /** Whether a port that names no BTL is of a kind that is sold to be used through cm. */
    private boolean needsCm() {
        return host.rails().stream().anyMatch(rail -> rail.hardwareOnly() && rail.isRdma() && isForCm(rail));
    }

    static boolean isForCm(Rail rail) {
        return isOfLibfabric(rail)
                || AdapterDriver.of(rail)
                        .filter(driver -> driver == AdapterDriver.HFI1 || driver == AdapterDriver.QIB)
                        .isPresent();
    }
}
