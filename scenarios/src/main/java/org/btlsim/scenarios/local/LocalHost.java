package org.btlsim.scenarios.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.memory.HostFacts;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Reads a host's memory facts from /proc and /sys. */
public final class LocalHost {
    private static final Pattern MEM_TOTAL = Pattern.compile("MemTotal:\\s+(\\d{1,15}) kB");
    private static final Pattern PAGE_SIZE = Pattern.compile("KernelPageSize:\\s+(\\d{1,9}) kB");
    private static final Pattern MEMLOCK = Pattern.compile("Max locked memory\\s+(\\d{1,18})\\s");
    private static final Pattern PARAMETER = Pattern.compile("(\\d{1,9})$");
    /** mlx4 has sized its table by itself since Linux 3.4. */
    private static final Pattern KERNEL_BEFORE_2012 = Pattern.compile("(2\\.\\d+|3\\.[0-3])\\b");

    private final Path root;

    private LocalHost(Path root) {
        this.root = root;
    }

    /** Reads the host whose /proc and /sys lie below {@code root}. The driver is null if none is loaded. */
    public static HostFacts read(Path root) {
        return new LocalHost(root).facts();
    }

    private HostFacts facts() {
        Size ram = kibibytes("proc/meminfo", MEM_TOTAL, "the RAM");
        Size page = kibibytes("proc/self/smaps", PAGE_SIZE, "the page size");
        Size memlock = find("proc/self/limits", MEMLOCK)
                .map(Long::parseLong)
                .map(Size::ofBytes)
                .orElse(null);
        Driver driver = driver().orElse(null);
        return new HostFacts(
                ram,
                page,
                driver,
                parameter(driver, "log_num_mtt"),
                parameter(driver, "log_mtts_per_seg"),
                parameter(driver, "num_mtt"),
                parameter(driver, "fmr_reserved_mtts"),
                memlock);
    }

    /** The driver of a device that is present, else one that is merely loaded: vendor OFED loads them all. */
    private Optional<Driver> driver() {
        Driver mlx4 = mlx4Generation();
        Map<String, Driver> byDevice = new LinkedHashMap<>();
        byDevice.put("mlx4_0", mlx4);
        byDevice.put("mthca0", Driver.MTHCA);
        byDevice.put("mlx5_0", Driver.MLX5);
        byDevice.put("mlx5_bond_0", Driver.MLX5);
        return byDevice.entrySet().stream()
                .filter(device -> exists("sys/class/infiniband/" + device.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> byDevice.values().stream()
                        .filter(driver -> isLoaded(driver.module()))
                        .findFirst());
    }

    private Driver mlx4Generation() {
        if (exists("sys/module/mlx4_core/parameters/log_num_mtt")) {
            // OFED 1.x has neither of these modules.
            return isLoaded("mlx5_core") || isLoaded("mlx_compat") ? Driver.MLX4_OFED2 : Driver.MLX4_OFED1;
        }
        return find("proc/sys/kernel/osrelease", KERNEL_BEFORE_2012).isPresent() ? Driver.MLX4_PRE2012 : Driver.MLX4;
    }

    private @Nullable Integer parameter(@Nullable Driver driver, String name) {
        return driver == null
                ? null
                : find("sys/module/" + driver.module() + "/parameters/" + name, PARAMETER)
                        .map(Integer::valueOf)
                        .orElse(null);
    }

    private Size kibibytes(String file, Pattern line, String what) {
        return find(file, line)
                .map(digits -> Size.ofKiB(Long.parseLong(digits)))
                .orElseThrow(() -> new BadInputException(
                        Place.of(root.resolve(file).toString()),
                        "cannot read " + what + " here",
                        "--local needs Linux; give --ram and --page-size in its place"));
    }

    private boolean isLoaded(String module) {
        return exists("sys/module/" + module);
    }

    private boolean exists(String file) {
        return Files.exists(root.resolve(file));
    }

    /** The first group of the first line that starts with the pattern; empty if the file cannot be read. */
    private Optional<String> find(String file, Pattern pattern) {
        // The kernel writes ASCII, but smaps also holds file names, in any encoding.
        try (Stream<String> lines = Files.lines(root.resolve(file), StandardCharsets.ISO_8859_1)) {
            return lines.map(pattern::matcher)
                    .filter(Matcher::lookingAt)
                    .map(found -> found.group(1))
                    .findFirst();
        } catch (IOException | UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }
}
