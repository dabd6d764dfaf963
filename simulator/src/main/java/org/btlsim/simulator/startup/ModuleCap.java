package org.btlsim.simulator.startup;

import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.Btl;

/** The most modules that a BTL makes, as set and by default. Where the default is no cap, so is 0. */
public record ModuleCap(String parameter, long most, long usual) {
    public static ModuleCap of(Btl btl, Configuration settings) {
        String parameter = "btl_" + btl.name() + "_" + btl.kind().moduleCap();
        long usual = settings.release().parameters().defaultNumber(parameter);
        return new ModuleCap(parameter, settings.number(parameter).orElse(usual), usual);
    }

    /** Why the BTL is left without any module, as a clause. */
    public Optional<String> leavesNone() {
        return most <= 0 && usual > 0
                ? Optional.of(parameter + " is " + most + ", which means no modules, not no limit")
                : Optional.empty();
    }

    public boolean admits(int modules) {
        return most <= 0 || modules <= most;
    }
}
