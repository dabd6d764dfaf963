package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.ModuleCap;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Idle.Reason;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;

/** Makes a BTL's modules, each with the bandwidth and latency that defaults, settings and detection leave it. */
final class ModuleFactory {
    private static final int MOST_MODULES_PER_RAIL = 64;
    private static final long TCP_FALLBACK = 100;
    private static final long MX_2G = 2000;
    private static final long MX_10G = 10_000;

    private final Selection selection;
    private final Configuration configuration;
    private final Btl btl;
    private final List<Rail> rails;
    private final Component component;

    ModuleFactory(Selection selection, Btl btl, List<Rail> rails) {
        this.selection = selection;
        this.configuration = selection.configuration();
        this.btl = btl;
        this.rails = rails;
        this.component = new ComponentReader(btl, configuration).read(rails);
    }

    static long mxBonding(Configuration configuration) {
        return Math.max(1, configuration.number("btl_mx_bonding").orElse(1));
    }

    List<BtlModule> modules() {
        if (btl.kind().opening() == BtlKind.Opening.BY_ADAPTER) {
            return new AdapterWalk(selection, this::modulesOn).open(rails);
        }
        ModuleCap cap = ModuleCap.of(btl, configuration);
        String capName = cap.parameter();
        String noModules = cap.leavesNone().orElse(null);
        if (noModules != null) {
            Fix cure = Fix.Settings.of(capName, Long.toString(cap.usual()));
            return selection.lose(RuleId.BTL_TURNED_OFF, rails, noModules, capName, cure);
        }
        List<BtlModule> modules = new ArrayList<>();
        for (Rail rail : rails) {
            List<BtlModule> made = modulesOn(rail);
            if (made.isEmpty()) {
                selection.drop(rail, Idle.of(Reason.NOT_OPENED, "this release does not know its speed"));
            }
            for (BtlModule module : made) {
                if (cap.admits(modules.size() + 1)) {
                    modules.add(module);
                } else if (module.index() == 0) {
                    selection.dropAll(
                            List.of(rail), Reason.NOT_OPENED, capName, capName + " allows only " + cap.most());
                }
            }
        }
        return modules;
    }

    List<BtlModule> modulesOn(Rail rail) {
        return switch (btl.kind().modules()) {
            case PER_LINK -> several(rail, "links", link -> Optional.of(tcp(rail, link)));
            case PER_LID -> several(rail, "btls_per_lid", index -> verbs(rail, index));
            case PER_INTERFACE -> List.of(module(rail, sctp("bandwidth", rail), sctp("latency", rail)));
            case BY_LINE_SPEED -> List.of(mx(rail));
            case DETECTED_IN_MIB -> List.of(detected(rail, rate -> rate.toBytesPerSecond() / (1 << 20)));
            case DETECTED_IN_MBPS -> List.of(detected(rail, Bandwidth::toMbps));
            case PLAIN -> List.of(module(rail, read("bandwidth", fixedBandwidth()), read("latency", btl.latency())));
        };
    }

    private List<BtlModule> several(Rail rail, String suffix, IntFunction<Optional<BtlModule>> make) {
        String parameter = component.parameter(suffix);
        long count = configuration.number(parameter).orElse(1);
        if (count > MOST_MODULES_PER_RAIL) {
            throw new BadInputException(
                    configuration.winner(parameter).orElseThrow().place(),
                    parameter + " asks for " + count + " modules on each rail, past the limit of "
                            + MOST_MODULES_PER_RAIL,
                    "lower it");
        }
        if (count < 1) {
            selection.dropAll(List.of(rail), Reason.NOT_OPENED, parameter, parameter + " is " + count);
        }
        List<BtlModule> modules = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            make.apply(index).ifPresent(modules::add);
        }
        return modules;
    }

    private BtlModule tcp(Rail rail, int link) {
        boolean detects = btl.detection() == Btl.Detection.DETECTED_UNLESS_SET;
        int factor = link == 0 ? 1 : 2;
        Declared bandwidth = then(read("bandwidth", detects ? 0 : btl.bandwidth()), "bandwidth", rail.name());
        Declared latency = then(read("latency", detects ? 0 : btl.latency()), "latency", rail.name());
        bandwidth = then(bandwidth.withNumber(bandwidth.number() / factor), "bandwidth", rail.name() + ":" + link);
        latency = then(latency.withNumber(latency.number() * factor), "latency", rail.name() + ":" + link);
        if (detects) {
            long speed = reportedMbps(rail);
            bandwidth = speed == 0
                    ? bandwidth.ifZero(TCP_FALLBACK / factor, Declared.Origin.DEFAULT)
                    : bandwidth.ifZero(speed / factor, Declared.Origin.DETECTED);
            latency = latency.ifZero(TCP_FALLBACK * factor, Declared.Origin.DEFAULT);
        }
        return new BtlModule(component, rail, link, bandwidth, latency);
    }

    /** The BTL-wide parameters exist, but each module's own, 0 by default, replace them. */
    private Declared sctp(String suffix, Rail rail) {
        return then(Declared.byDefault(0), suffix, rail.name());
    }

    private Optional<BtlModule> verbs(Rail rail, int index) {
        Declared bandwidth = perPort(read("bandwidth", btl.bandwidth()), "bandwidth", rail);
        Declared latency = perPort(read("latency", btl.latency()), "latency", rail);
        if (bandwidth.number() == 0 && rail.link() == null && rail.reported() == null) {
            bandwidth = bandwidth.unknown();
        } else if (bandwidth.number() == 0) {
            Link reported = rail.reported();
            OptionalLong speed =
                    reported == null ? OptionalLong.empty() : VerbsSpeed.detect(configuration.release(), reported);
            if (speed.isEmpty()) {
                return Optional.empty();
            }
            bandwidth = bandwidth.ifZero(speed.getAsLong(), Declared.Origin.DETECTED);
        }
        return Optional.of(new BtlModule(component, rail, index, bandwidth, latency));
    }

    private Declared perPort(Declared wide, String suffix, Rail rail) {
        String device = Rail.deviceOf(rail.name());
        String port = device.equals(rail.name()) ? device + ":1" : rail.name();
        return then(then(wide, suffix, device), suffix, port);
    }

    private BtlModule mx(Rail rail) {
        long speed = reportedMbps(rail);
        // The table has a 2G NIC's figure, so this keeps whatever unit the release wrote it in.
        long bandwidth = (speed == MX_10G ? MX_10G : MX_2G) * btl.bandwidth() / MX_2G;
        long latency = speed == MX_10G ? 3 : speed == MX_2G ? 5 : 10;
        return module(
                rail,
                read("bandwidth", 0).overwritten(bandwidth * mxBonding(configuration)),
                read("latency", 0).overwritten(latency));
    }

    private static long reportedMbps(Rail rail) {
        return rail.reported() == null ? 0 : Math.round(rail.reported().rate().toMbps());
    }

    private BtlModule detected(Rail rail, ToDoubleFunction<Bandwidth> unit) {
        Link reported = rail.reported() == null ? rail.link() : rail.reported();
        Declared bandwidth =
                read("bandwidth", 0).overwritten(reported == null ? 0 : (long) unit.applyAsDouble(reported.rate()));
        return module(
                rail,
                reported == null ? bandwidth.unknown() : bandwidth,
                read("latency", 0).overwritten(btl.latency()));
    }

    /** Shared memory claims less when it has to copy twice. */
    private long fixedBandwidth() {
        if (!new ComponentReader(btl, configuration).singleCopy().equals("none")) {
            return btl.bandwidth();
        }
        return configuration.release().has(SettingsTrait.VADER_IS_SM) ? 20_000 : 10_000;
    }

    private BtlModule module(Rail rail, Declared bandwidth, Declared latency) {
        return new BtlModule(component, rail, 0, bandwidth, latency);
    }

    private Declared read(String suffix, long fallback) {
        return Declared.byDefault(fallback).thenRead(configuration, component.parameter(suffix));
    }

    private Declared then(Declared before, String suffix, String qualifier) {
        return before.thenRead(configuration, component.parameter(suffix + "_" + qualifier));
    }
}
