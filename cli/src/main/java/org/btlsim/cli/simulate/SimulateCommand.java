package org.btlsim.cli.simulate;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "simulate", description = "Show how messages are split over the rails.")
public final class SimulateCommand implements Callable<Integer> {
    private final Terminal terminal;

    SimulateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no simulate command");
        return ExitStatus.BAD_INPUT;
    }
}
