package rotationlab.browser.shell;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * What all pages share: the header, the language, the URL, notifications, and a render loop that runs at most once per
 * frame and only after a change.
 */
public final class AppShell {
    /** Observes the page's state. */
    public interface StateListener {
        /** Called after the state has been read from a URL. */
        default void handleUrlOpened() {}

        default void handleStateChanged() {}
    }

    private final PageController page;
    private final MessageCatalog catalog = new MessageCatalog();
    private final HistorySync history = new HistorySync(this);
    private final NotificationBar notifications = new NotificationBar(this);
    private final NavigationLinks links = new NavigationLinks(this);
    private final LessonPlanNavigator planNavigator = new LessonPlanNavigator(this);
    private final ShareDialog shareDialog;
    private StateListener stateListener = new StateListener() {};
    private Localizer localizer = catalog.createLocalizer(catalog.getPreferredLanguage());
    private String selectedLanguage = "";
    private String embedMode = "0";
    private boolean projector;
    private boolean frameRequested = true; // The first frame is rendered synchronously at start-up.

    private boolean dirty;
    private boolean opening;
    private boolean changedWhileOpening;
    private int announcementTimer;

    public AppShell(PageController page) {
        this.page = page;
        this.shareDialog = new ShareDialog(this, page);
    }

    /** The page's name, which is the first class of the root element. Browser extensions may add other classes. */
    public static String getPageName() {
        return Dom.getRoot().getClassList().item(0);
    }

    /** Reads the URL, renders, and sets the performance mark {@code ready}. */
    public void startPage() {
        history.restoreSession();
        if (!DomPatcher.isPrerendered()) {
            Dom.getRoot().setAttribute("data-boot", "drawing");
        }
        new DomPatcher("language").patchContent(catalog.createLanguageOptions());
        Dom.getElement("language").removeAttribute("disabled");
        openUrl(PageUrl.getCurrentUrl());
        frameRequested = false;
        renderNow();
        history.startListening(() -> openAndRender(PageUrl.getCurrentUrl()));
        Dom.addListener(Dom.getMediaQueryList("(prefers-color-scheme: dark)"), "change", event -> requestRender());
        Dom.addChangeListener("language", code -> {
            selectedLanguage = code;
            applyPreferences();
            notifyChanged();
        });
        Dom.addClickListener("projector", () -> {
            projector = !projector;
            applyPreferences();
            notifyChanged();
        });
        Dom.getRoot().setAttribute("data-boot", "done");
        markReady();
    }

    public Localizer getLocalizer() {
        return localizer;
    }

    public boolean isEmbedded() {
        return !embedMode.equals("0");
    }

    /** Whether the URL has {@code embed=view}, which hides everything but the main view. */
    public boolean isViewOnly() {
        return embedMode.equals("view");
    }

    public boolean isProjected() {
        return projector;
    }

    public HistorySync getHistory() {
        return history;
    }

    public ShareDialog getShareDialog() {
        return shareDialog;
    }

    public void setStateListener(StateListener listener) {
        stateListener = listener;
    }

    /** Call after the state has changed: it updates the URL and requests a frame. */
    public void notifyChanged() {
        changedWhileOpening |= opening;
        if (!opening) {
            stateListener.handleStateChanged();
            history.scheduleUpdate();
        }
        requestRender();
    }

    /**
     * Like {@link #notifyChanged}, but renders synchronously, so that the caller can move the focus before the next key
     * arrives.
     */
    public void notifyChangedAndRender() {
        notifyChanged();
        renderNow();
    }

    /** Call just before a change that the browser's Back should undo. */
    public void pushHistoryEntry() {
        history.pushEntry(buildUrl(), history.getBookmark());
    }

    /** Navigates within this page, such as to {@code #step=2}, and adds a history entry. */
    public void navigateTo(String target, String bookmark) {
        PageUrl.UrlSearchParams searchParams = PageUrl.parseFragment(withPreferences(target));
        setOrDelete(searchParams, "embed", isEmbedded() ? embedMode : "");
        String url = PageUrl.of(PageUrl.getCurrentUrl(), searchParams);
        history.pushEntry(url, bookmark);
        openAndRender(url);
    }

    /** Loads the page afresh, with only the language and projector mode in its URL. */
    public void reloadWithoutState() {
        history.readCurrentEntry(); // Cancels a throttled update, which would write the state again.
        replaceUrlAndReload(withPreferences(PageUrl.of(PageUrl.getCurrentUrl(), PageUrl.parseFragment(""))));
    }

    @JSBody(params = "url", script = "history.replaceState(null, '', url); location.reload();")
    private static native void replaceUrlAndReload(String url);

    /** Requests a frame without updating the URL. */
    public void requestRender() {
        dirty = true;
        if (!frameRequested) {
            frameRequested = true;
            Window.requestAnimationFrame(time -> {
                frameRequested = false;
                if (dirty) {
                    renderNow();
                }
            });
        }
    }

    /** Renders synchronously. */
    public void renderNow() {
        dirty = false;
        page.renderPage();
    }

    /** Replaces the errors at the top of the page. */
    public void showErrors(List<Message> errors) {
        notifications.showErrors(errors, localizer);
    }

    public List<Message> getErrors() {
        return notifications.getErrors();
    }

    /** Replaces the prompt at the top of the page: a text and a button that runs {@code action}. */
    public void showPrompt(Message text, Message label, Runnable action) {
        notifications.showPrompt(new NotificationBar.ActionNotice(text, label, action), localizer);
    }

    public void dismissPrompt() {
        notifications.showPrompt(null, localizer);
    }

    /** Writes {@code text} to the live region for screen readers, debounced by 300 ms. */
    public void announceText(String text) {
        Window.clearTimeout(announcementTimer);
        announcementTimer = Window.setTimeout(() -> Dom.setText("announcement", text), 300);
    }

    private void openAndRender(String url) {
        openUrl(url);
        requestRender();
    }

    private void openUrl(String url) {
        history.readCurrentEntry();
        UrlParameterReader shellParameters = PageUrl.createReader(url, localizer);
        selectedLanguage = shellParameters.readKeyword("lang", "", catalog.getLanguageCodes());
        embedMode = shellParameters.readKeyword("embed", "0", "0", "1", "view");
        projector = shellParameters.readFlag("projector");
        planNavigator.readActivity(shellParameters);
        applyPreferences();

        UrlParameterReader parameters = PageUrl.createReader(url, localizer);
        opening = true; // A half-read state must not overwrite the link that it comes from.
        page.readUrl(parameters);
        opening = false;
        for (Message error : shellParameters.getErrors()) {
            parameters.getErrors().add(error);
        }
        showErrors(parameters.getErrors());
        if (shellParameters.hasKey("back")) {
            showPrompt(
                    Message.of("page.followedLink"),
                    Message.of("page.goBack"),
                    () -> History.current().back());
        }
        stateListener.handleUrlOpened();
        if (changedWhileOpening) {
            changedWhileOpening = false;
            history.scheduleUpdate();
        }
    }

    private void applyPreferences() {
        localizer =
                catalog.createLocalizer(selectedLanguage.isEmpty() ? catalog.getPreferredLanguage() : selectedLanguage);
        MessageCatalog.translateDocument(localizer);
        Dom.getField("language").setValue(localizer.getLanguageCode());
        Dom.setAttribute(Dom.getRoot(), "data-embed", embedMode);
        Dom.setAttribute(Dom.getRoot(), "data-projector", projector ? "1" : "0");
        Dom.setAriaState("projector", "aria-pressed", projector);
        links.updateHref();
        notifications.renderNotices(localizer);
    }

    boolean hasHiddenAnswer() {
        return page.hasHiddenAnswer();
    }

    /** The URL of the current state. */
    String buildUrl() {
        UrlParameterWriter parameters = new UrlParameterWriter(localizer.getDecimalConverter());
        page.writeUrl(parameters);
        parameters.put("lang", selectedLanguage, "");
        parameters.putFlag("projector", projector);
        parameters.put("embed", embedMode, "0");
        planNavigator.writeActivity(parameters);
        return PageUrl.of(PageUrl.getCurrentUrl(), parameters);
    }

    /** The language that the user or the link chose, or "" if it is the browser's. */
    public String getSelectedLanguage() {
        return selectedLanguage;
    }

    /** A URL of this site, with the selected language and projector mode added. */
    public String withPreferences(String url) {
        PageUrl.UrlSearchParams searchParams = PageUrl.parseFragment(url);
        setOrDelete(searchParams, "lang", selectedLanguage);
        setOrDelete(searchParams, "projector", projector ? "1" : "");
        return PageUrl.of(url, searchParams);
    }

    private static void setOrDelete(PageUrl.UrlSearchParams searchParams, String key, String value) {
        searchParams.delete(key);
        if (!value.isEmpty()) {
            searchParams.set(key, value);
        }
    }

    @JSBody(script = "performance.mark('ready');")
    private static native void markReady();
}
