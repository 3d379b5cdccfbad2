package rotationlab.page.world.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.FieldError;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.model.BasicSettingsCodec;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.view.SettingForm;
import rotationlab.page.world.view.SettingOverlay;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Keyed;
import rotationlab.text.Localizer;

/** The Settings tab: the 15 render settings, as form controls and as the classic BASIC listing. */
final class SettingsPanel implements TabPanel {
    private final WorldPage page;
    private final DomPatcher form = new DomPatcher("settings");
    private final DomPatcher advancedForm = new DomPatcher("settings-advanced");
    private final List<SettingRow> rows = new ArrayList<>();
    private final FieldError listingError;
    private String renderedLanguageCode = "";
    private boolean usedAdvancedSettings;
    private boolean hasLineNumbers = Dom.getField("listing-numbered").isChecked();
    /** Whether the listing field holds the user's text, which rendering must not overwrite. */
    private boolean hasUnappliedListing;

    private String renderedListing = "";
    /** The setting that has the focus or was last pressed, which the overlays illustrate. */
    private @Nullable RenderSetting activeSetting;

    SettingsPanel(WorldPage page) {
        this.page = page;
        listingError = new FieldError(page.getShell(), "listing-error");
        for (String type : new String[] {"focusin", "input", "pointerdown"}) {
            Dom.addListener(
                    Dom.getElement("panel-settings"),
                    type,
                    event -> setActiveSetting(Dom.getClosestAttribute(event, "data-setting")));
        }
        Dom.addListener(Dom.getElement("panel-settings"), "focusout", event -> setActiveSetting(""));
        Dom.addChangeListener(
                "solid",
                value -> page.updateWorld(current ->
                        current.withCollisionsEnabled(Dom.getField("solid").isChecked())));
        Dom.addClickListener(
                "settings-reset", () -> replaceSettings(page.getWorld().withOverrides(RenderSettings.NONE)));
        Dom.addListener(Dom.getElement("listing"), "input", event -> hasUnappliedListing = true);
        Dom.addChangeListener(
                "phone-style",
                value -> page.updateWorld(current -> WalkControls.switchRenderStyle(
                        current,
                        Dom.getField("phone-style").isChecked()
                                ? RenderStyle.PHONE
                                : current.loadedScene().getDefaultRenderStyle())));
        Dom.addListener(
                Dom.getElement("settings-more"),
                "toggle",
                event -> Dom.setAriaState(
                        "settings",
                        "data-classic-names",
                        Dom.getElement("settings-more").hasAttribute("open")));
        Dom.addClickListener("listing-apply", this::applyListing);
        Dom.addChangeListener("listing-numbered", value -> {
            hasLineNumbers = Dom.getField("listing-numbered").isChecked();
            page.getShell().requestRender();
        });
    }

    /** Makes the radio group {@code id} select the visibility mode. */
    static void bindVisibilityModePicker(String id, WorldPage page) {
        Dom.addOptionListener(
                id,
                VisibilityMode.values(),
                visibilityMode -> page.updateWorld(
                        current -> current.withSetting(RenderSetting.VISIBILITY_MODE, visibilityMode.getNumber())));
    }

    @Override
    public void renderPanel() {
        Localizer localizer = page.getLocalizer();
        RenderSettings settings = page.getWorld().getEffectiveSettings();
        if (!localizer.getLanguageCode().equals(renderedLanguageCode)) {
            renderedLanguageCode = localizer.getLanguageCode();
            form.patchContent(SettingForm.renderRows(false, localizer));
            advancedForm.patchContent(SettingForm.renderRows(true, localizer));
        }
        boolean usesAdvancedSettings = SettingForm.usesAdvancedSettings(page.getWorld());
        if (usesAdvancedSettings && !usedAdvancedSettings) {
            Dom.setAttribute(Dom.getElement("settings-more"), "open", "open");
        }
        usedAdvancedSettings = usesAdvancedSettings;
        Dom.getField("phone-style").setChecked(page.getWorld().renderStyle() == RenderStyle.PHONE);
        if (rows.isEmpty()) {
            bindFormControls();
        }
        for (SettingRow row : rows) {
            row.renderRow(settings);
        }
        Dom.checkRadio(
                SettingForm.getFieldId(RenderSetting.VISIBILITY_MODE),
                settings.getVisibilityMode().key());
        Dom.getField("solid").setChecked(page.getWorld().collisionsEnabled());
        String listing = BasicSettingsCodec.formatListing(settings, hasLineNumbers, localizer);
        if (!hasUnappliedListing && !listing.equals(renderedListing)) {
            renderedListing = listing;
            Dom.getField("listing").setValue(listing);
            listingError.clear();
        }
        listingError.renderMessage();
    }

    @Override
    public void drawViewOverlay(ViewOverlay overlay) {
        if (activeSetting != null) {
            new SettingOverlay(activeSetting, page.getWorld(), page.getFrame(), page.getLocalizer())
                    .drawOnView(overlay);
        }
    }

    @Override
    public void drawMapOverlay(DisplayListBuilder builder, MapViewport viewport) {
        if (activeSetting != null) {
            new SettingOverlay(activeSetting, page.getWorld(), page.getFrame(), page.getLocalizer())
                    .drawOnMap(builder, viewport);
        }
    }

    private void bindFormControls() {
        for (RenderSetting setting : RenderSetting.values()) {
            if (setting == RenderSetting.VISIBILITY_MODE) {
                bindVisibilityModePicker(SettingForm.getFieldId(setting), page);
            } else {
                rows.add(new SettingRow(page, setting));
            }
        }
    }

    private void setActiveSetting(String key) {
        activeSetting = Keyed.findByKey(RenderSetting.values(), key);
        page.getShell().requestRender();
    }

    private void applyListing() {
        try {
            replaceSettings(BasicSettingsCodec.applyListing(
                    Dom.getField("listing").getValue(), page.getWorld(), page.getLocalizer()));
        } catch (InvalidInputException exception) {
            listingError.showMessage("listing", exception.getReason());
        }
    }

    /** Applies new settings, and discards any rejected input in the fields and the listing. */
    private void replaceSettings(WorldState newWorld) {
        rows.forEach(SettingRow::discardInput);
        hasUnappliedListing = false;
        renderedListing = "";
        page.updateWorld(current -> newWorld);
    }
}
