package org.btlsim.cli.explain;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import picocli.CommandLine.Command;

@Command(name = "explain", description = "Explain a rule, a parameter or a release's BTLs.")
public final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.note("btlsim: this build has no explain command");
        return ExitStatus.BAD_INPUT;
    }
}
