package org.btlsim.cli.tune;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ProfileOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.simulate.QueryOptions;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.simulate.TuningReport;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.writer.SettingsWriter;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.simulation.Tuning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "tune",
        description = "Find the fewest settings that bring large messages closest to the rails' capacity.",
        footer = {
            "%nIn a .conf or .sh file that exists, -o changes only the settings that tune found.",
            "With --profile, it tunes for that application's messages instead.",
            "%nExample:",
            "  btlsim tune latency-trap -o mca-params.conf",
            ProfileOptions.HOW_TO_RECORD
        })
public final class TuneCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ScenarioOptions scenario;

    @Mixin
    private QueryOptions messages;

    @Mixin
    private ProfileOptions job;

    @Mixin
    private final OutputOptions output;

    TuneCommand(Terminal terminal) {
        this.terminal = terminal;
        this.output = OutputOptions.usual(terminal, Format.CONF, Format.SH);
    }

    @Override
    public Integer call() {
        Tuning tuning = Simulator.tune(job.applyTo(scenario.load()), messages.query(job));
        SettingsWriter writer =
                new SettingsWriter(tuning.fix(), tuning.after().scenario().release());
        OutputOptions.Editor editor = (name, old) -> noted(old == null ? writer.create(name) : writer.mergeInto(old));
        output.editWith(Format.CONF, editor);
        output.editWith(Format.SH, editor);
        output.write(TuningReport.of(tuning)
                .withVerbatim(
                        Format.CONF, () -> noted(writer.create("tuned.conf")).raw())
                .withVerbatim(Format.SH, () -> noted(writer.create("tuned.sh")).raw()));
        return tuning.after().runs() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
    }

    private TextFile noted(SettingsWriter.Written written) {
        written.notes().forEach(note -> terminal.note("btlsim: " + note));
        return written.file();
    }
}
