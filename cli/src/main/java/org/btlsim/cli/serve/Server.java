package org.btlsim.cli.serve;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** The explorer's HTTP server, on loopback only. It keeps no state between requests. */
final class Server implements AutoCloseable {
    /** Also bounds the work and the memory in use at one time; further requests wait their turn. */
    private static final int THREADS = 8;

    private static final int BACKLOG = 256;
    private static final String MOST_SECONDS = "30";

    private final HttpServer http;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

    private Server(HttpServer http) {
        this.http = http;
    }

    /** Faults of btlsim's own go to the log. */
    static Server start(int port, Consumer<String> log) throws IOException {
        // Otherwise each reply waits 40 ms for an acknowledgement, and a stalled client keeps its thread.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", MOST_SECONDS);
        System.setProperty("sun.net.httpserver.maxRspTime", MOST_SECONDS);
        // Loads the model and the font now, so that a machine that cannot draw says so on the terminal.
        Replies.update(Form.parse(""));
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        Server server = new Server(HttpServer.create(new InetSocketAddress(loopback, port), BACKLOG));
        server.http.createContext("/", new Routes(log));
        server.http.setExecutor(server.threads);
        server.http.start();
        return server;
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + http.getAddress().getPort() + "/");
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }
}
