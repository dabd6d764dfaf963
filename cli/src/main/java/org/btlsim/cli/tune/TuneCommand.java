package org.btlsim.cli.tune;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "tune", description = "Find the settings that use the rails best.")
public final class TuneCommand implements Callable<Integer> {
    private final Terminal terminal;

    TuneCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no tune command");
        return ExitStatus.BAD_INPUT;
    }
}
