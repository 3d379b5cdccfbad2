package rotationlab.site;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** Serves the built pages on the loopback interface. */
public final class SiteServer {
    private SiteServer() {}

    /** Takes the site's directory and a port, and serves until it is stopped. */
    public static void main(String[] args) throws IOException, InterruptedException {
        int port = startServer(Path.of(args[0]), args[1]).getAddress().getPort();
        System.out.println("\nRotation Lab is at http://localhost:" + port + "/ (Ctrl+C stops it)\n");
        Thread.currentThread().join();
    }

    /** Starts serving. Port 0 takes any free port. */
    public static HttpServer startServer(Path site, String port) throws IOException {
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > 65_535) {
            throw new IOException("The port must be a number from 0 to 65535, not \"" + port + "\".");
        }
        HttpServer server = HttpServer.create();
        try {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(port)), 0);
        } catch (BindException exception) {
            server.stop(0);
            throw new IOException(
                    "Port " + port + " is taken or not allowed. Stop what uses it, or let the system choose one:"
                            + " mvn -Dserve -Dport=0",
                    exception);
        }
        server.createContext("/", exchange -> handleRequest(exchange, site));
        server.start();
        return server;
    }

    private static void handleRequest(HttpExchange exchange, Path site) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.equals("/") ? "index.html" : path.substring(1);
            if (!name.matches("[a-z]+\\.html") || !Files.isRegularFile(site.resolve(name))) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            byte[] page = Files.readAllBytes(site.resolve(name));
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.getResponseHeaders().set("Cache-Control", "no-cache");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
        }
    }
}
