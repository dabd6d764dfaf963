package org.btlsim.cli.serve;

import java.io.IOException;
import java.net.BindException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Start the explorer and its course, for a browser on this machine.",
        footer = {"%nExample:", "  btlsim serve --port 8080"})
public final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    private final Terminal terminal;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The port on 127.0.0.1; 0 takes any free one. Default: ${DEFAULT-VALUE}.")
    private int port = 8642;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        try (Server server = start()) {
            terminal.println("The explorer is at " + server.address() + " (Ctrl-C stops it)");
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitStatus.DONE;
    }

    private Server start() throws IOException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new BadInputException(Place.of("--port"), "there is no port " + port, "give 0 to " + HIGHEST_PORT);
        }
        try {
            return Server.start(port, terminal::note);
        } catch (BindException e) {
            throw new BadInputException(
                    "cannot listen on port " + port + " (" + e.getMessage() + ")",
                    "name another with --port, or take any free one with --port 0");
        }
    }
}
