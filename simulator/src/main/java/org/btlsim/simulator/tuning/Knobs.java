package org.btlsim.simulator.tuning;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.btlsim.simulator.striping.BtlModule;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Declared;

/** Picks the parameter that changes one module's bandwidth or latency and no other rail's. */
final class Knobs {
    private Knobs() {}

    /** The plainest name that beats what is set now; empty if the figure cannot be set. */
    static Optional<String> of(Connection connection, BtlModule module, Function<BtlModule, Declared> figure) {
        Declared declared = figure.apply(module);
        List<String> names = declared.parameters();
        int weakest = declared.setting() == null
                ? 0
                : names.indexOf(declared.setting().name());
        // tcp's first name is for all interfaces, also those that the scenario leaves out.
        boolean isIp = names.size() > 1 && module.component().name().equals("tcp");
        return names.stream()
                .skip(Math.max(weakest, isIp ? 1 : 0))
                .filter(name -> reachesNoOtherRail(connection, module, name, figure))
                .findFirst();
    }

    private static boolean reachesNoOtherRail(
            Connection connection, BtlModule module, String name, Function<BtlModule, Declared> figure) {
        return Stream.of(connection.sender(), connection.receiver())
                .filter(side -> side.rank().modules().contains(module))
                .flatMap(side -> side.rank().modules().stream())
                .noneMatch(other -> !other.isOn(module.rail())
                        && figure.apply(other).parameters().contains(name));
    }

    /** Whether the name is the module's alone, or also stands for the later links of its interface. */
    static boolean isForOneLink(BtlModule module, String name) {
        return module.component().name().equals("tcp") && name.endsWith(":" + module.index());
    }
}
