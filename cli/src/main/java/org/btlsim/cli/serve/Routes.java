package org.btlsim.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.html.HtmlRenderer;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Bundled;
import org.btlsim.simulator.units.Size;

/** Checks where a request comes from and how large it is, then hands it to the code that answers it. */
final class Routes implements HttpHandler {
    static final Size LARGEST_REQUEST = Size.ofKiB(128);

    /** A browser shows the refusal of a large request only if the server has read all of it. */
    private static final Size MOST_DISCARDED = Size.ofMiB(16);

    /** Any port, since an SSH tunnel may change it. Another name means that a foreign page has been pointed here. */
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?");

    private static final String POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'";
    private static final List<String> SCRIPTS = List.of(
            "changes",
            "controls",
            "course",
            "dom",
            "draft",
            "explorer",
            "fields",
            "figures",
            "main",
            "outcome",
            "server",
            "undo");
    private static final Map<String, BiConsumer<Form, Json>> ACTIONS =
            Map.of("/update", Replies::update, "/report", Replies::report, "/lesson", Lessons::reply);

    private record Response(int status, String type, String body) {
        static Response text(int status, String type, String body) {
            return new Response(status, "text/" + type + "; charset=utf-8", body);
        }

        static Response json(int status, Consumer<Json> fields) throws IOException {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            Json.write(fields, body);
            return new Response(status, "application/json", body.toString(UTF_8));
        }

        static Response problem(int status, String message) throws IOException {
            return json(status, json -> Replies.refusal(message, json));
        }
    }

    /** All that can be fetched: a request never names a file. */
    private final Map<String, Response> files = new HashMap<>();

    /** Bounds the work and the memory in use at one time. A request takes its turn only once it has all arrived. */
    private final Semaphore turns = new Semaphore(8, true);

    private final Consumer<String> log;

    Routes(Consumer<String> log) {
        this.log = log;
        files.put("/", bundled("html", "index.html"));
        files.put("/explorer.css", bundled("css", "explorer.css"));
        files.put("/report.css", Response.text(200, "css", HtmlRenderer.styles()));
        SCRIPTS.forEach(name -> files.put("/" + name + ".js", bundled("javascript", name + ".js")));
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = respond(exchange);
            byte[] body = response.body().getBytes(UTF_8);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", response.type());
            headers.set("Content-Security-Policy", POLICY);
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", "no-cache");
            boolean headOnly = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(response.status(), headOnly ? -1 : body.length);
            if (!headOnly) {
                exchange.getResponseBody().write(body);
            }
        }
    }

    private Response respond(HttpExchange exchange) throws IOException {
        if (!isFromThisMachine(exchange.getRequestHeaders())) {
            return Response.text(403, "plain", "The explorer answers only its own page, at localhost or 127.0.0.1.\n");
        }
        String method = exchange.getRequestMethod();
        String path = String.valueOf(exchange.getRequestURI().getPath());
        BiConsumer<Form, Json> action = ACTIONS.get(path);
        if (action != null && method.equals("POST")) {
            return act(action, exchange.getRequestBody());
        }
        Response file = method.equals("GET") || method.equals("HEAD") ? files.get(path) : null;
        return file != null ? file : Response.text(404, "plain", "There is no such page; the explorer is at /.\n");
    }

    private static boolean isFromThisMachine(Headers request) {
        String host = request.getFirst("Host");
        String origin = request.getFirst("Origin");
        return host != null && LOOPBACK.matcher(host).matches() && (origin == null || origin.equals("http://" + host));
    }

    private Response act(BiConsumer<Form, Json> action, InputStream request) throws IOException {
        byte[] body = request.readNBytes((int) LARGEST_REQUEST.bytes() + 1);
        if (body.length > LARGEST_REQUEST.bytes()) {
            discard(request);
            return Response.problem(
                    413, "this is past the explorer's limit of " + LARGEST_REQUEST + "; use btlsim simulate for it");
        }
        turns.acquireUninterruptibly();
        try {
            return Response.json(200, json -> action.accept(Form.parse(new String(body, UTF_8)), json));
        } catch (BadInputException e) {
            // Half-typed input is the explorer's daily bread, and an error status would fill the browser's console.
            return Response.problem(200, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            log.accept("btlsim: internal error; please report it with the page's address: " + e);
            List.of(e.getStackTrace()).forEach(frame -> log.accept("  at " + frame));
            return Response.problem(500, "btlsim has met a fault of its own; its terminal has the details");
        } finally {
            turns.release();
        }
    }

    private static void discard(InputStream request) throws IOException {
        byte[] buffer = new byte[(int) LARGEST_REQUEST.bytes()];
        long left = MOST_DISCARDED.bytes();
        while (left > 0 && request.readNBytes(buffer, 0, buffer.length) > 0) {
            left -= buffer.length;
        }
    }

    private static Response bundled(String type, String name) {
        return Response.text(200, type, Bundled.text(Routes.class, name));
    }
}
