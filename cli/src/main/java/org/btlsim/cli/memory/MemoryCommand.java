package org.btlsim.cli.memory;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "memory", description = "Work out registered and buffer memory.")
public final class MemoryCommand implements Callable<Integer> {
    private final Terminal terminal;

    MemoryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no memory command");
        return ExitStatus.BAD_INPUT;
    }
}
