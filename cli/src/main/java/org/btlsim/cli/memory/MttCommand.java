package org.btlsim.cli.memory;

import java.nio.file.Path;
import java.util.List;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.memory.MttReport;
import org.btlsim.scenarios.local.LocalHost;
import org.btlsim.simulator.memory.HostFacts;
import org.btlsim.simulator.memory.MttSizing;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mtt",
        description = "How much an adapter can register, and whether log_num_mtt needs tuning.",
        footer = {"%nExample:", "  btlsim memory mtt --ram 64GiB --driver mlx4-ofed1"})
final class MttCommand implements Runnable {
    @Option(names = "--ram", paramLabel = "SIZE", description = "One host's RAM, such as 64GiB.")
    private @Nullable Size ram;

    @Option(
            names = "--driver",
            paramLabel = "NAME",
            description = "mlx5, mlx4 (mainline Linux), mlx4-pre2012, mlx4-ofed1, mlx4-ofed2 (and later) or mthca."
                    + " Default: compare them all.")
    private @Nullable Driver driver;

    @Option(names = "--local", description = "Read this machine for whatever the other flags leave out.")
    private boolean local;

    @Option(names = "--page-size", paramLabel = "SIZE", description = "Default: 4096.")
    private @Nullable Size pageSize;

    @Option(names = "--log-mtts-per-seg", paramLabel = "N", description = "The driver's setting, 0 to 7. Default: 3.")
    private @Nullable Integer logMttsPerSeg;

    @Option(
            names = "--log-num-mtt",
            paramLabel = "N",
            description = "The value that the driver has now, to check whether it is enough.")
    private @Nullable Integer logNumMtt;

    @Mixin
    private OpenibOptions openib;

    @Mixin
    private final OutputOptions output;

    private final Terminal terminal;

    MttCommand(Terminal terminal) {
        this.terminal = terminal;
        output = OutputOptions.usual(terminal);
    }

    @Override
    public void run() {
        HostFacts given = new HostFacts(ram, pageSize, driver, logNumMtt, logMttsPerSeg, null, null, null);
        HostFacts host = local ? given.over(LocalHost.read(Path.of("/"))) : given;
        if (local && host.driver() == null) {
            terminal.note("btlsim: this machine has no mlx4, mlx5 or mthca driver loaded, so all are compared");
        }
        output.write(MttReport.of(MttSizing.of(host, openib.configuration(List.of()))));
    }
}
