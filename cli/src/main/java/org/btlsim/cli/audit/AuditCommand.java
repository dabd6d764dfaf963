package org.btlsim.cli.audit;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "audit", description = "Check MCA settings in parameter files and job scripts.")
public final class AuditCommand implements Callable<Integer> {
    private final Terminal terminal;

    AuditCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no audit command");
        return ExitStatus.BAD_INPUT;
    }
}
