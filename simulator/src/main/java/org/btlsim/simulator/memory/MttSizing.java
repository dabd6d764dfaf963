package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;

/**
 * The answer to "what should log_num_mtt be, and does that apply to me?".
 *
 * @param drivers the host's driver alone, or every driver if that is not known
 */
public record MttSizing(HostFacts host, Release release, List<Registration> drivers) {
    public static MttSizing of(HostFacts host, Configuration settings) {
        Driver own = host.driver();
        List<Registration> drivers = (own == null ? Arrays.stream(Driver.values()) : Stream.of(own))
                .map(driver -> Registration.of(host.setupWith(driver), settings))
                .toList();
        return new MttSizing(host, settings.release(), drivers);
    }

    public TranslationTable table() {
        return host.table();
    }

    /** As configured; 0 if it is left to the driver. */
    public int logNumMtt() {
        return drivers.get(0).setup().logNumMtt();
    }

    /** The host's driver, if it is known. */
    public Optional<Registration> own() {
        return host.driver() == null ? Optional.empty() : Optional.of(drivers.get(0));
    }

    /** The formula's value for the configured {@code log_num_mtt}, whether or not the driver has that parameter. */
    public Optional<Size> configuredLimit() {
        return logNumMtt() == 0 ? Optional.empty() : Optional.of(table().limitAt(logNumMtt()));
    }

    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        own().ifPresent(own -> findings.addAll(own.findings()));
        configuredFault().ifPresent(findings::add);
        Size memlock = host.memlock();
        if (memlock != null) {
            MemoryRules.lowMemlock(memlock, host.ram()).ifPresent(findings::add);
        }
        return findings;
    }

    private Optional<Finding> configuredFault() {
        Driver driver = host.driver();
        if (logNumMtt() > 0 && driver != null && !DriverSetup.takesLogNumMtt(driver)) {
            return Optional.of(ModuleRules.lacking(driver.description(), ModuleRules.LOG_NUM_MTT));
        }
        if (logNumMtt() > table().mostLogNumMtt()) {
            return Optional.of(ModuleRules.pastCap(logNumMtt(), table().logMttsPerSeg()));
        }
        DriverSetup asIfRead = host.setupWith(Driver.MLX4_OFED1);
        return driver == null && asIfRead.fallsShort()
                ? Optional.of(Registration.lowLimit(asIfRead))
                : Optional.empty();
    }
}
