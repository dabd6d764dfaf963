package org.btlsim.reports.memory;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.memory.DriverAdvice;
import org.btlsim.simulator.memory.DriverSetup;
import org.btlsim.simulator.memory.Registration;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/** Words and table cells that the memory reports share. */
final class Figures {
    private Figures() {}

    /** Factors with a sign of multiplication between them. */
    static String product(long... factors) {
        return Arrays.stream(factors).mapToObj(Numbers::grouped).collect(Collectors.joining(" x "));
    }

    /** A table whose rows are made by {@link #step}. */
    static Table.Builder working() {
        return Table.builder().left("", "Working").right("Bytes", "");
    }

    static List<String> step(String name, String working, Size result) {
        return List.of(name, working, Numbers.grouped(result.bytes()), result.toRoundedString());
    }

    static String limitOf(DriverSetup setup) {
        return setup.limit().map(Size::toRoundedString).orElse(setup.driver() == Driver.MLX5 ? "none" : "unknown");
    }

    /** Whether to tune one driver, and why. */
    static String adviceOn(Registration registration) {
        DriverAdvice advice = registration.advice();
        return "For " + registration.setup().driver().description() + ", tuning is "
                + advice.tuning().label() + ". " + advice.why();
    }

    static void registration(Json json, Registration registration) {
        json.text("driver", registration.setup().driver().label())
                .bytes("limit_bytes", registration.setup().limit().orElse(null))
                .text("tuning", registration.advice().tuning().label())
                .text("reason", registration.advice().why())
                .text("modprobe", registration.advice().modprobeLine())
                .bytes("openmpi_assumes_bytes", registration.assumed().limit())
                .flag("openmpi_warns", registration.assumed().warns());
    }
}
