package org.btlsim.cli.fit;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "fit", description = "Fit latency and bandwidth to benchmark output.")
public final class FitCommand implements Callable<Integer> {
    private final Terminal terminal;

    FitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no fit command");
        return ExitStatus.BAD_INPUT;
    }
}
