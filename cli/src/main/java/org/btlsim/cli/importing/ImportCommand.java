package org.btlsim.cli.importing;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "import", description = "Turn the output of network tools into a scenario.")
public final class ImportCommand implements Callable<Integer> {
    private final Terminal terminal;

    ImportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no import command");
        return ExitStatus.BAD_INPUT;
    }
}
