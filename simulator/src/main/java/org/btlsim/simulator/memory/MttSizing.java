package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;

/**
 * The answer to "what should log_num_mtt be, and does that apply to me?".
 *
 * @param logNumMtt as configured; 0 if it is left to the driver
 * @param drivers the user's driver alone, or every driver if that is not known
 */
public record MttSizing(TranslationTable table, int logNumMtt, List<Registration> drivers) {
    public static MttSizing of(DriverSetup setup, Configuration settings) {
        return new MttSizing(setup.table(), setup.logNumMtt(), List.of(Registration.of(setup, settings)));
    }

    public static MttSizing ofAnyDriver(TranslationTable table, int logNumMtt, Configuration settings) {
        List<Registration> all = Arrays.stream(Driver.values())
                .map(driver -> Registration.of(DriverSetup.of(driver, table, logNumMtt), settings))
                .toList();
        return new MttSizing(table, logNumMtt, all);
    }

    /** The user's driver, if it is known. */
    public Optional<Registration> own() {
        return drivers.size() == 1 ? Optional.of(drivers.get(0)) : Optional.empty();
    }

    /** The formula's value for the configured {@code log_num_mtt}, whether or not the driver has that parameter. */
    public Optional<Size> configuredLimit() {
        return logNumMtt == 0 ? Optional.empty() : Optional.of(table.limitAt(logNumMtt));
    }

    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        Driver driver = own().map(own -> own.setup().driver()).orElse(null);
        own().ifPresent(own -> findings.addAll(own.findings()));
        if (logNumMtt == 0) {
            return findings;
        }
        if (driver != null && !DriverSetup.takesLogNumMtt(driver)) {
            findings.add(ModuleRules.lacking(driver.description(), ModuleRules.LOG_NUM_MTT));
        } else if (logNumMtt > table.mostLogNumMtt()) {
            findings.add(ModuleRules.pastCap(logNumMtt, table.logMttsPerSeg()));
        }
        DriverSetup asIfRead = DriverSetup.of(Driver.MLX4_OFED1, table, logNumMtt);
        if (driver == null && asIfRead.fallsShort()) {
            findings.add(Registration.lowLimit(asIfRead));
        }
        return findings;
    }
}
