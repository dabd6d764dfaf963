package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.UcxTransportList;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.AdapterDriver;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Whether pml ucx starts on a host, and with what priority ({@code common_ucx.c}, {@code pml_ucx_component.c}). */
final class UcxBid {
    private static final int HIGH = 51;
    private static final int EARLY = 5;
    private static final int BELOW_OB1 = 19;

    /** One transport on one device. The device is empty for memory, and the driver unless the device is an adapter. */
    private record Resource(String transport, String device, String driver, boolean isHidden) {}

    private final Configuration configuration;
    private final List<Resource> resources = new ArrayList<>();
    private OptionalLong priority = OptionalLong.empty();
    private @Nullable Remark remark;

    /** With a hidden adapter, one of Mellanox is taken to lie beneath the host's IPoIB interfaces. */
    UcxBid(Scenario scenario, Host host, Configuration configuration, boolean hidesAdapter) {
        this.configuration = configuration;
        host.rails().forEach(rail -> add(rail, host));
        if (hidesAdapter) {
            addVerbs("", AdapterDriver.MLX5, true);
        }
        Stream.of("self", "posix", "sysv", "cma").forEach(local -> resources.add(new Resource(local, "", "", false)));
        UcxConfiguration variables = scenario.ucxConfigurationOf(host.group());
        remark = variables.winners().isEmpty() ? null : open(scenario, host, variables);
        if (remark == null) {
            bid(variables);
        }
    }

    /** Empty if it does not start. */
    OptionalLong priority() {
        return priority;
    }

    /** Why it does not start, or ranks below ob1. */
    Optional<Remark> remark() {
        return Optional.ofNullable(remark);
    }

    boolean restsOnHiddenAdapter() {
        return resources.stream().anyMatch(Resource::isHidden);
    }

    private void add(Rail rail, Host host) {
        if (rail.kind().usesSockets()) {
            resources.add(new Resource("tcp", rail.name(), "", false));
        } else if (rail.isRdma() && rail.layer() != LinkLayer.IWARP) {
            addVerbs(rail.name(), AdapterDriver.on(host, rail).orElse(AdapterDriver.OTHER), false);
        }
    }

    private void addVerbs(String port, AdapterDriver driver, boolean isHidden) {
        List<String> transports = driver == AdapterDriver.MLX5
                ? List.of("rc_verbs", "ud_verbs", "rc_mlx5", "ud_mlx5", "dc_mlx5")
                : List.of("rc_verbs", "ud_verbs");
        transports.forEach(transport -> resources.add(new Resource(transport, port, driver.module(), isHidden)));
    }

    /** Leaves the resources that UCX's own variables allow. Returns what keeps UCX from starting, if anything. */
    private @Nullable Remark open(Scenario scenario, Host host, UcxConfiguration variables) {
        UcxDeviceList devices = UcxDeviceList.of(variables);
        UcxTransportList transports = UcxTransportList.of(variables);
        boolean allowsHidden = devices.list().isAll()
                || devices.list().negated()
                || devices.list().names().stream()
                        .anyMatch(item -> host.rails().stream().noneMatch(rail -> devices.matches(item, rail.name())));
        resources.removeIf(each -> !transports.allows(each.transport())
                || !(each.isHidden() ? allowsHidden : each.device().isEmpty() || devices.allows(each.device())));
        // A list that matches no rail may well name the hidden adapter.
        Optional<Setting> excused = variables.winner(UcxDeviceList.VARIABLE).filter(list -> restsOnHiddenAdapter());
        return Engines.ucxRefusal(scenario, host)
                .filter(refusal -> excused.isEmpty() || !excused.get().equals(refusal.setting()))
                .orElse(null);
    }

    private void bid(UcxConfiguration variables) {
        Release release = configuration.release();
        long own =
                PmlBids.priority(configuration, "pml_ucx", release.has(StripingTrait.UCX_OUTRANKS_OB1) ? HIGH : EARLY);
        String drivers = shared("devices").map(Setting::text).orElse("mlx*");
        String wanted = shared("tls").map(Setting::text).orElse(UcxTransportList.WANTED_BY_OPEN_MPI);
        List<Resource> fit = resources.stream()
                .filter(each -> wanted.equals("any")
                        || (!wanted.isEmpty() && ComponentList.parse(wanted).allows(each.transport())))
                .toList();
        if (!release.has(StripingTrait.UCX_TESTS_HARDWARE)
                || fit.stream().anyMatch(each -> matches(drivers, each.driver()))) {
            priority = OptionalLong.of(own);
        } else if (!fit.isEmpty()) {
            priority = OptionalLong.of(BELOW_OB1);
            remark = new Remark(
                    "UCX ranks below ob1, because no adapter's driver matches pml_ucx_devices (" + drivers + ").",
                    shared("devices").orElse(null));
        } else {
            Optional<Setting> narrowing = variables.winners().isEmpty()
                    ? Optional.empty()
                    : variables.winner(UcxTransportList.VARIABLE).or(() -> variables.winner(UcxDeviceList.VARIABLE));
            remark = new Remark(
                    "pml ucx finds none of the transports in pml_ucx_tls"
                            + (shared("tls").isEmpty() ? ", which by default are those of RDMA and not tcp" : "")
                            + narrowing
                                    .map(setting -> "; " + setting.name() + " is " + Spelling.quote(setting.text()))
                                    .orElse("")
                            + ".",
                    shared("tls")
                            .or(() -> narrowing)
                            .or(() -> configuration.winner("pml"))
                            .orElse(null));
        }
    }

    /** All of Open MPI's components for UCX share these, so each has several names. */
    private Optional<Setting> shared(String suffix) {
        return Stream.of("opal_common_ucx_", "pml_ucx_", "osc_ucx_")
                .flatMap(prefix -> configuration.winner(prefix + suffix).stream())
                .max(Comparator.comparing(Setting::layer));
    }

    private static boolean matches(String patterns, String driver) {
        return patterns.equals("any")
                || (!driver.isEmpty()
                        && ComponentList.items(patterns).stream()
                                .anyMatch(pattern -> Spelling.matchesGlob(pattern, driver)));
    }
}
