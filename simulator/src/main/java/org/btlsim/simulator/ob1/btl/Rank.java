package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.DefaultPinning;
import org.btlsim.simulator.striping.Idle.Reason;
import org.btlsim.simulator.text.Groups;

/**
 * One MPI process after MPI_Init has opened its BTLs, before it looks at any peer.
 *
 * @param modules all that were opened, whether or not they reach the peer
 */
public record Rank(Host host, Selection selection, List<Rail> rails, List<BtlModule> modules) {

    /** Shared memory counts among the rails only for a peer on the same host. */
    public static Rank of(Host host, Configuration configuration, boolean withSharedMemory) {
        List<Rail> rails = new ArrayList<>(withSharedMemory ? sharedMemoryRails(host, configuration) : List.of());
        host.rails().forEach(rail -> rails.add(driven(rail, configuration.release())));
        Selection selection = new Selection(configuration);
        List<BtlModule> modules = new ArrayList<>();
        Groups.of(rails, Rail::btl).forEach((name, ofBtl) -> modules.addAll(open(host, selection, name, ofBtl)));
        return new Rank(host, selection, List.copyOf(rails), List.copyOf(modules));
    }

    /** A verbs port that names no BTL is openib's while that exists, and then uct's. */
    private static Rail driven(Rail rail, Release release) {
        boolean needsUct =
                rail.hardwareOnly() && rail.isRdma() && release.btl(rail.btl()).isEmpty();
        return needsUct ? rail.toBuilder().btl("uct").build() : rail;
    }

    private static List<Rail> sharedMemoryRails(Host host, Configuration configuration) {
        ComponentList wanted = configuration.components("btl");
        Place place = host.group().place();
        return configuration.release().btls().stream()
                .filter(btl -> btl.reach() == Btl.Reach.NODE)
                .filter(btl -> !btl.kind().onRequest() || (wanted.includes() && wanted.allows(btl.name())))
                .filter(btl ->
                        host.rails().stream().noneMatch(rail -> rail.name().equals(btl.name())))
                .map(btl -> Rail.builder(btl.name(), btl.name(), null, place).build())
                .toList();
    }

    private static List<BtlModule> open(Host host, Selection selection, String name, List<Rail> rails) {
        Release release = selection.release();
        Btl btl = release.btl(name).orElse(null);
        if (btl == null) {
            selection.dropAll(rails, Reason.NOT_IN_RELEASE, "", "Open MPI " + release + " has no " + name + " BTL");
        } else if (!selection.isWanted(btl)) {
            selection.dropAll(rails, Reason.TRANSPORT_LIST, "btl", "the btl list leaves out " + name);
        } else {
            List<Rail> opened = new Devices(selection, name).select(host, rails);
            if (!opened.isEmpty()) {
                return new ModuleFactory(selection, btl, opened).modules();
            }
        }
        return List.of();
    }

    /** The latency that a BTL would declare for a rail of which only the name is known. */
    public static Declared latencyOf(Rail rail, Btl btl, Configuration configuration) {
        // Other settings could keep the module from being opened at all.
        Configuration latencies = new Configuration(
                configuration.release(),
                configuration.winners().stream()
                        .filter(setting -> setting.name().contains("_latency"))
                        .toList());
        return new ModuleFactory(new Selection(latencies), btl, List.of(rail))
                .modulesOn(rail)
                .get(0)
                .latency();
    }

    public Configuration configuration() {
        return selection.configuration();
    }

    public Release release() {
        return selection.release();
    }

    /** The modules that find their counterparts in one way. */
    public List<BtlModule> modulesPaired(BtlKind.Peers way) {
        return modules.stream().filter(module -> module.kind().peers() == way).toList();
    }

    /** The modules that are TCP sockets. */
    public List<BtlModule> socketModules() {
        return modulesPaired(BtlKind.Peers.BY_SOCKET);
    }

    /** The first module on a rail; further ones derive their figures from it. */
    public Optional<BtlModule> moduleOn(Rail rail) {
        return modules.stream().filter(module -> module.isOn(rail)).findFirst();
    }

    /** The names that beat what now sets one of a module's figures and reach no other rail, plainest first. */
    public List<String> parametersOnlyFor(BtlModule module, Function<BtlModule, Declared> figure) {
        Declared declared = figure.apply(module);
        List<String> names = declared.parameters();
        int inForce = declared.setting() == null
                ? 0
                : names.indexOf(declared.setting().name());
        return names.stream()
                .skip(Math.max(0, inForce))
                .filter(name -> modules.stream()
                        .noneMatch(other -> !other.isOn(module.rail())
                                && figure.apply(other).parameters().contains(name)))
                .toList();
    }

    /** The plainest of them that is safe to set; empty if the figure cannot be set. */
    public Optional<String> knobFor(BtlModule module, Function<BtlModule, Declared> figure) {
        List<String> names = figure.apply(module).parameters();
        // tcp's first name is for all interfaces, also those that the scenario leaves out.
        String tooWide = module.kind().usesSockets() && names.size() > 1 ? names.get(0) : "";
        return parametersOnlyFor(module, figure).stream()
                .filter(name -> !name.equals(tooWide))
                .findFirst();
    }

    /** Whether ob1 keeps user buffers registered. Memory hooks are taken to be built, as they are on Linux. */
    public boolean leavesPinned() {
        Configuration configuration = configuration();
        long setting = configuration.number(DefaultPinning.PINNED).orElse(-1);
        if (release().has(StripingTrait.PINNED_UNLESS_ZERO)) {
            boolean hasCache =
                    modules.stream().anyMatch(module -> module.component().btl().needsRegistration());
            return setting == -1 ? !(hasCache && configuration.isTrue(DefaultPinning.PIPELINE)) : setting != 0;
        }
        if (setting == -1) {
            return pinners()
                    .anyMatch(pinning ->
                            DefaultPinning.blocker(pinning, configuration).isEmpty());
        }
        return release().has(StripingTrait.PINNED_FROM_ONE_UP)
                ? setting >= 1
                : setting == 1 && DefaultPinning.stopsHooks(configuration).isEmpty();
    }

    /** The setting without which a BTL would have turned pinning on. */
    public Optional<Setting> pinningBlocker() {
        return DefaultPinning.applies(configuration()) && !leavesPinned()
                ? pinners()
                        .flatMap(pinning -> DefaultPinning.blocker(pinning, configuration()).stream())
                        .findFirst()
                : Optional.empty();
    }

    private Stream<BtlKind.Pinning> pinners() {
        return modules.stream().map(module -> module.kind().pinning()).filter(pinning -> pinning != BtlKind.Pinning.NO);
    }
}
