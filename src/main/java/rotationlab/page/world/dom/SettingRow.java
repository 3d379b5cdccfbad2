package rotationlab.page.world.dom;

import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.NumberField;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.math.Numerics;
import rotationlab.page.world.model.camera.SettingValidator;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.view.SettingForm;
import rotationlab.page.world.view.SliderScale;
import rotationlab.text.InvalidInputException;
import rotationlab.text.NumberParser;

/** The slider and the text field of one render setting. */
final class SettingRow {
    private final WorldPage page;
    private final RenderSetting setting;
    private final HTMLInputElement slider;
    private final NumberField field;

    /** The {@link SettingForm} must already be in the document. */
    SettingRow(WorldPage page, RenderSetting setting) {
        this.page = page;
        this.setting = setting;
        String id = SettingForm.getFieldId(setting);
        slider = Dom.getField(id + "-slider");
        field = new NumberField(
                id,
                page.getShell(),
                this::parseValue,
                value -> page.updateWorld(current -> current.withSetting(setting, value)));
        field.setCheckpointFactory(page::createCheckpoint);
        Dom.addListener(slider, "input", event -> applyInput(formatSliderValue()));
        // NumberField does not report a value equal to the current one, but typing it must still create an override.
        Dom.addListener(
                Dom.getElement(id),
                "input",
                event -> applyInput(Dom.getField(id).getValue()));
    }

    void renderRow(RenderSettings settings) {
        double value = settings.get(setting);
        // An override is shown with all its digits; a default such as 50/240 is rounded.
        double displayedValue =
                page.getWorld().overrides().hasValue(setting) ? value : SettingValidator.roundForDisplay(value);
        field.renderValue(displayedValue, setting.getUnit() == RenderSetting.Unit.DEGREES ? "°" : "");
        if (getSliderScale().toValue(getSliderPosition()) != value) {
            slider.setValue("" + getSliderScale().toPosition(value));
        }
        Dom.setAttribute(
                slider,
                "aria-valuetext",
                page.getLocalizer().getNumberFormatter().formatShortest(displayedValue));
    }

    void discardInput() {
        field.discardInput();
    }

    private double parseValue(NumberParser parser, String text) throws InvalidInputException {
        return SettingValidator.applyInput(page.getWorld(), setting, text, parser)
                .overrides()
                .get(setting);
    }

    private void applyInput(String text) {
        try {
            WorldState next = SettingValidator.applyInput(
                    page.getWorld(), setting, text, page.getLocalizer().getNumberParser());
            page.updateWorld(current -> next);
        } catch (InvalidInputException exception) {
            page.getShell().requestRender(); // Rendering resets the slider; the field shows its own error.
        }
    }

    private String formatSliderValue() {
        return page.getLocalizer()
                .getDecimalConverter()
                .formatShortest(Numerics.clamp(
                        getSliderScale().toValue(getSliderPosition()), setting.getMin(), setting.getMax()));
    }

    private int getSliderPosition() {
        return Dom.parseInteger(slider.getValue());
    }

    private SliderScale getSliderScale() {
        return SliderScale.of(setting, page.getWorld().loadedScene().sceneDefaults());
    }
}
