package rotationlab.page.code.dom;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A loopback HTTP server that records request paths. Sandboxed student code must not reach it. */
final class RequestRecordingServer implements AutoCloseable {
    final List<String> requestPaths = new CopyOnWriteArrayList<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    RequestRecordingServer() throws IOException {
        server.createContext("/", exchange -> {
            requestPaths.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
    }

    /** Returns code that tries each network and storage API, and logs the names of those that were available. */
    String createSandboxProbeScript() {
        return """
                const url = "http://localhost:%d/", open = [];
                const probes = {
                fetch: () => fetch(url), request: () => new XMLHttpRequest().open("GET", url),
                socket: () => new WebSocket(url.replace("http", "ws")), events: () => new EventSource(url),
                script: () => importScripts(url), font: () => new FontFace("f", `url(${url})`).load(),
                database: () => indexedDB.databases(), cache: () => caches.keys(), files: () => navigator.storage,
                worker: () => Worker.name, channel: () => BroadcastChannel.name, page: () => postMessage.name,
                inherited: () => Object.getPrototypeOf(Object.getPrototypeOf(self)).__lookupGetter__("indexedDB").name,
                };
                for (const name in probes) try { probes[name](); open.push(name); } catch {}
                import(url).then(() => open.push("module"), () => {}).then(() => console.log("open:", open));
                """.formatted(server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
