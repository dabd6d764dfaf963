package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Fact.ModuleOption;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Judges the module parameters that size a translation table. */
public final class ModuleRules {
    static final String LOG_NUM_MTT = "log_num_mtt";
    private static final String LOG_MTTS_PER_SEG = "log_mtts_per_seg";
    private static final String NUM_MTT = "num_mtt";
    private static final String RESERVED_MTTS = "fmr_reserved_mtts";
    private static final Set<String> TABLE_PARAMETERS = Set.of(LOG_NUM_MTT, LOG_MTTS_PER_SEG, NUM_MTT, RESERVED_MTTS);
    private static final Pattern MELLANOX_MODULE = Pattern.compile("mlx[45]_\\w+|ib_mthca");
    /** What the kernel's kstrtoint takes, less the minus sign that no size has. */
    private static final Pattern KERNEL_NUMBER =
            Pattern.compile("\\+?(0[xX]\\p{XDigit}{1,8}|0[0-7]{0,11}|[1-9]\\d{0,9})");

    private final HostMemory host;
    private final List<Finding> findings = new ArrayList<>();

    private ModuleRules(HostMemory host) {
        this.host = host;
    }

    /**
     * Finds a limit below twice the RAM, a bad value, and a parameter that the driver lacks or no longer needs.
     *
     * @param options in reading order, as the last of a name wins; those of other modules and matters are passed over
     */
    public static List<Finding> check(List<ModuleOption> options, HostMemory host) {
        Map<String, Map<String, ModuleOption>> byModule = new LinkedHashMap<>();
        for (ModuleOption option : options) {
            if (TABLE_PARAMETERS.contains(option.name())
                    && MELLANOX_MODULE.matcher(option.module()).matches()) {
                byModule.computeIfAbsent(option.module(), module -> new LinkedHashMap<>())
                        .put(option.name(), option);
            }
        }
        ModuleRules rules = new ModuleRules(host);
        byModule.forEach(rules::checkModule);
        return List.copyOf(rules.findings);
    }

    private void checkModule(String module, Map<String, ModuleOption> options) {
        Optional<Driver> driver = driverOf(module);
        Map<String, ModuleOption> inForce = new LinkedHashMap<>();
        for (ModuleOption option : options.values()) {
            faultOf(option, driver.orElse(null))
                    .ifPresentOrElse(fault -> report(fault, option), () -> inForce.put(option.name(), option));
        }
        if (driver.isPresent() && !inForce.isEmpty()) {
            checkSize(driver.get(), inForce);
        }
    }

    /** The host's driver if the module is its own; else the driver that has most use for the module's parameters. */
    private Optional<Driver> driverOf(String module) {
        return Stream.of(host.driver(), Driver.MLX4_OFED1, Driver.MTHCA)
                .filter(driver -> driver != null && driver.module().equals(module))
                .findFirst();
    }

    private Optional<Finding> faultOf(ModuleOption option, @Nullable Driver driver) {
        Driver own = host.driver();
        if (driver == null || !takes(driver, option.name())) {
            return Optional.of(
                    lacking(own != null && own == driver ? own.description() : option.module(), option.name()));
        }
        if (own != null && own != driver) {
            return removable(
                    option,
                    "is set for " + option.module() + ", but these hosts' adapters are driven by " + own.module());
        }
        return badValue(option, driver);
    }

    private static boolean takes(Driver driver, String name) {
        return switch (name) {
            case LOG_NUM_MTT -> DriverSetup.takesLogNumMtt(driver);
            case LOG_MTTS_PER_SEG -> driver != Driver.MLX5;
            default -> driver == Driver.MTHCA;
        };
    }

    private static Optional<Finding> badValue(ModuleOption option, Driver driver) {
        boolean mthca = driver == Driver.MTHCA;
        boolean isSegment = option.name().equals(LOG_MTTS_PER_SEG);
        long least = option.name().equals(NUM_MTT) || (isSegment && (mthca || driver == Driver.MLX4_PRE2012)) ? 1 : 0;
        long most = switch (option.name()) {
            case LOG_NUM_MTT -> TranslationTable.LOG_MOST_ENTRIES;
            case LOG_MTTS_PER_SEG -> mthca ? 5 : TranslationTable.MOST_LOG_MTTS_PER_SEG;
            default -> Integer.MAX_VALUE;
        };
        long value = KERNEL_NUMBER.matcher(option.value()).matches() ? Long.decode(option.value()) : -1;
        if (value >= least && value <= most) {
            return Optional.empty();
        }
        return Optional.of(Finding.error(
                        RuleId.INVALID_MODULE_VALUE,
                        option.module() + " cannot use " + Spelling.quote(option.value()) + " for " + option.name()
                                + ": it fails to load, or falls back to its default.")
                .withAdvice("give a whole number from " + least + " to " + most));
    }

    private void checkSize(Driver driver, Map<String, ModuleOption> options) {
        int logNumMtt = (int) valueOf(options, LOG_NUM_MTT, 0);
        int logMttsPerSeg = (int) valueOf(options, LOG_MTTS_PER_SEG, TranslationTable.USUAL_LOG_MTTS_PER_SEG);
        ModuleOption main = options.getOrDefault(
                driver == Driver.MTHCA ? NUM_MTT : LOG_NUM_MTT,
                options.values().iterator().next());
        if (logNumMtt + logMttsPerSeg > TranslationTable.LOG_MOST_ENTRIES) {
            report(pastCap(logNumMtt, logMttsPerSeg), main);
            return;
        }
        Size ram = host.ram();
        if (ram != null) {
            DriverSetup setup = new DriverSetup(
                    driver,
                    new TranslationTable(ram, TranslationTable.USUAL_PAGE, logMttsPerSeg),
                    logNumMtt,
                    valueOf(options, NUM_MTT, DriverSetup.USUAL_NUM_MTT),
                    valueOf(options, RESERVED_MTTS, DriverSetup.USUAL_RESERVED_MTTS));
            if (setup.fallsShort()) {
                report(Registration.lowLimit(setup), main);
                return;
            }
        }
        needless(driver, main, logNumMtt, logMttsPerSeg).ifPresent(finding -> report(finding, main));
    }

    private Optional<Finding> needless(Driver driver, ModuleOption option, int logNumMtt, int logMttsPerSeg) {
        if (driver == Driver.MLX4 || driver == Driver.MLX4_OFED2) {
            return removable(
                    option, "is no longer needed: " + driver.description() + " sizes its table to the RAM by itself");
        }
        if (host.driver() != null || logNumMtt == 0) {
            return Optional.empty();
        }
        Size limit = CheckedBytes.product(1L << (logNumMtt + logMttsPerSeg), TranslationTable.USUAL_PAGE.bytes());
        return Optional.of(Finding.note(
                        RuleId.NEEDLESS_MODULE_PARAMETER,
                        "With 4 KiB pages this allows " + limit + ", enough for "
                                + Size.ofBytes(limit.bytes() / 2) + " of RAM. Only OFED 1.x needs log_num_mtt:"
                                + " later vendor drivers size the table by themselves, and mainline Linux lacks the parameter.")
                .withAdvice("run btlsim memory mtt --local on a compute node to see whether it applies"));
    }

    private static Optional<Finding> removable(ModuleOption option, String why) {
        return Optional.of(Finding.warning(RuleId.NEEDLESS_MODULE_PARAMETER, option.name() + " " + why + ".")
                .withAdvice("remove " + option.name()));
    }

    private static long valueOf(Map<String, ModuleOption> options, String name, long unset) {
        ModuleOption option = options.get(name);
        return option == null ? unset : Long.decode(option.value());
    }

    private void report(Finding finding, ModuleOption option) {
        findings.add(finding.withParameter(option.name()).at(option.place()));
    }

    static Finding lacking(String driver, String name) {
        return Finding.warning(
                        RuleId.UNKNOWN_MODULE_PARAMETER,
                        name + " is no parameter of " + driver
                                + ". Linux 3.11 and later ignore it; earlier kernels refuse to load the module.")
                .withParameter(name)
                .withAdvice("remove " + name);
    }

    static Finding pastCap(int logNumMtt, int logMttsPerSeg) {
        return Finding.error(
                        RuleId.INVALID_MODULE_VALUE,
                        "log_num_mtt=" + logNumMtt + " with log_mtts_per_seg=" + logMttsPerSeg
                                + " asks for more than the 2^31 entries that the driver can count.")
                .withParameter(LOG_NUM_MTT)
                .withAdvice("set log_num_mtt=" + (TranslationTable.LOG_MOST_ENTRIES - logMttsPerSeg) + " or less");
    }
}
