package rotationlab.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import rotationlab.site.SiteServer;

/** The Chromium process and site server that all test classes share. JUnit closes them after the last test. */
record SharedChromium(Playwright playwright, Browser browser, HttpServer server) implements AutoCloseable {
    /**
     * Chromium would load the address bar's two popups, in an extra renderer process, for every browser context. This
     * switch replaces the one that Playwright passes, so the list continues with Playwright's own.
     */
    private static final String DISABLE_FEATURES = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
            + "AimEnabled,AutoDeElevate,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
            + "BlockOriginHeaderModificationOnRedirect,DestroyProfileOnBrowserClose,DialMediaRouteProvider,"
            + "GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
            + "OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning,Translate";

    /** Returns the instance in JUnit's root store, and launches it on the first call. */
    static SharedChromium getOrLaunch(ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(SharedChromium.class, key -> launchChromium(), SharedChromium.class);
    }

    private static SharedChromium launchChromium() {
        String configuredPath = System.getenv("CHROMIUM");
        Path executable = configuredPath != null
                ? Path.of(configuredPath)
                : ExecutableLocator.findExecutable("chromium", "chromium-browser", "google-chrome", "chrome");
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Browser browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable)
                        .setArgs(List.of("--disable-gpu", "--disable-quic", DISABLE_FEATURES)));
        try {
            return new SharedChromium(playwright, browser, SiteServer.startServer(Path.of("target/site"), "0"));
        } catch (IOException exception) {
            playwright.close();
            throw new UncheckedIOException(exception);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        playwright.close();
    }
}
