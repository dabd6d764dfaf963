package org.btlsim.cli.serve;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "serve", description = "Start the explorer in a browser.")
public final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no serve command");
        return ExitStatus.BAD_INPUT;
    }
}
