package org.btlsim.cli.serve;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.btlsim.reports.document.Json;

/** The explorer's HTTP server, on loopback only. It keeps no state between requests. */
final class Server implements AutoCloseable {
    /** A client that stalls holds a thread until its time is up, so there are far more threads than cores. */
    private static final int THREADS = 256;

    private static final int BACKLOG = 256;
    private static final String MOST_SECONDS = "30";

    private final HttpServer http;
    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(THREADS, THREADS, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    private Server(HttpServer http) {
        this.http = http;
        threads.allowCoreThreadTimeOut(true);
    }

    /** Faults of btlsim's own go to the log. */
    static Server start(int port, Consumer<String> log) throws IOException {
        // Otherwise each reply waits 40 ms for an acknowledgement, and a stalled client keeps its thread.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", MOST_SECONDS);
        System.setProperty("sun.net.httpserver.maxRspTime", MOST_SECONDS);
        // Loads the model and the font now, so that a machine that cannot draw says so on the terminal.
        Json.write(json -> Replies.update(Form.parse(""), json), OutputStream.nullOutputStream());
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
