package rotationlab.site;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteServerTest {
    @TempDir
    Path directory;

    private HttpServer server;

    @BeforeEach
    void startServer() throws IOException {
        Path site = Files.createDirectory(directory.resolve("site"));
        Files.writeString(site.resolve("index.html"), "π");
        Files.writeString(directory.resolve("outside.html"), "private");
        server = SiteServer.startServer(site, "0");
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void servesThePagesAndNothingElseOnLoopback() throws Exception {
        assertTrue(server.getAddress().getAddress().isLoopbackAddress());
        assertEquals("π", sendRequest("/").body());
        assertEquals(404, sendRequest("/missing.html").statusCode());
        assertEquals(404, sendRequest("/..%2Foutside.html").statusCode());
    }

    @Test
    void reportsAPortInUse() {
        String port = "" + server.getAddress().getPort();
        IOException exception = assertThrows(IOException.class, () -> SiteServer.startServer(directory, port));
        assertTrue(exception.getMessage().startsWith("Port " + port + " is taken"));
    }

    private HttpResponse<String> sendRequest(String path) throws IOException, InterruptedException {
        URI uri = URI.create("http://localhost:" + server.getAddress().getPort() + path);
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
    }
}
