package org.btlsim.simulator.ob1.moves;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.ob1.btl.Rank;

/** Picks the parameter that changes one module's bandwidth or latency and no other rail's. */
final class Knobs {
    private Knobs() {}

    /** The plainest name that beats what is set now; empty if the figure cannot be set. */
    static Optional<String> of(Ob1Connection connection, BtlModule module, Function<BtlModule, Declared> figure) {
        Rank sender = connection.sender().rank();
        Rank owner = sender.modules().contains(module)
                ? sender
                : connection.receiver().rank();
        boolean isTcp = module.component().kind().usesSockets();
        List<String> names = figure.apply(module).parameters();
        // tcp's first name is for all interfaces, also those that the scenario leaves out.
        String tooWide = isTcp && names.size() > 1 ? names.get(0) : "";
        return owner.parametersOnlyFor(module, figure).stream()
                .filter(name -> !name.equals(tooWide))
                .findFirst();
    }

    /** Whether the name is the module's alone, or also stands for the later links of its interface. */
    static boolean isForOneLink(BtlModule module, String name) {
        return module.component().kind().usesSockets() && name.endsWith(":" + module.index());
    }
}
