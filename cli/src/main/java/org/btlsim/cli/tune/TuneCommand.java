package org.btlsim.cli.tune;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.simulate.QueryOptions;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.simulate.TuningReport;
import org.btlsim.scenarios.writer.SettingsWriter;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.text.ShellWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "tune",
        description = "Find the fewest settings that bring large messages closest to the rails' capacity.",
        sortOptions = false,
        footer = {"%nExample:", "  btlsim tune latency-trap -o mca-params.conf"})
public final class TuneCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ScenarioOptions scenario;

    @Mixin
    private QueryOptions messages;

    @Mixin
    private final OutputOptions output;

    TuneCommand(Terminal terminal) {
        this.terminal = terminal;
        this.output = OutputOptions.usual(terminal, Format.CONF, Format.SH);
    }

    @Override
    public Integer call() {
        Tuning tuning = Simulator.tune(scenario.load(), messages.query());
        output.write(TuningReport.of(tuning)
                .withVerbatim(Format.CONF, () -> noted(SettingsWriter.parameterFile(tuning.settings())))
                .withVerbatim(Format.SH, () -> noted(SettingsWriter.exports(tuning.settings()))));
        return tuning.after().runs() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
    }

    private String noted(SettingsWriter.Written written) {
        if (!written.leftOut().isEmpty()) {
            terminal.note("btlsim: the file cannot hold every name; also give mpirun "
                    + ShellWords.mcaOptions(written.leftOut()));
        }
        return written.text();
    }
}
