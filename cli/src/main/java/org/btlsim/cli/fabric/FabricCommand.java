package org.btlsim.cli.fabric;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "fabric", description = "Review a whole fabric, or run traffic over it.")
public final class FabricCommand implements Callable<Integer> {
    private final Terminal terminal;

    FabricCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no fabric command");
        return ExitStatus.BAD_INPUT;
    }
}
