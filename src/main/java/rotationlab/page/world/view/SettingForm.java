package rotationlab.page.world.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.text.Localizer;

/** Renders the form controls for every {@link RenderSetting}, without their values. */
public final class SettingForm {
    private SettingForm() {}

    /** Returns the element id of the setting's text field. Its slider's id has the suffix {@code -slider}. */
    public static String getFieldId(RenderSetting setting) {
        return "set-" + setting.key();
    }

    /** Whether the setting is rarely needed, and so is listed under "More settings". */
    public static boolean isAdvanced(RenderSetting setting) {
        return switch (setting) {
            case ZOOM_X, ZOOM_Y, NEAR_DISTANCE, FAR_DISTANCE, VISIBILITY_MODE, STEP_LENGTH, YAW_STEP -> false;
            default -> true;
        };
    }

    /** Whether {@code state} has a value that only "More settings" can change. */
    public static boolean usesAdvancedSettings(WorldState state) {
        boolean isUsed = state.renderStyle() == RenderStyle.PHONE;
        for (RenderSetting setting : RenderSetting.values()) {
            isUsed |= isAdvanced(setting) && state.overrides().hasValue(setting);
        }
        return isUsed;
    }

    /** Renders the common settings, or the advanced ones under their groups' headings. */
    public static List<VirtualNode> renderRows(boolean advanced, Localizer localizer) {
        List<VirtualNode> content = new ArrayList<>();
        RenderSetting.Group group = null;
        for (RenderSetting setting : RenderSetting.values()) {
            if (isAdvanced(setting) != advanced) {
                continue;
            }
            if (advanced && setting.getGroup() != group) {
                group = setting.getGroup();
                content.add(createElement("h2").add(localizer.getText("world.group.*", group)));
            }
            content.add(renderRow(setting, localizer));
        }
        return content;
    }

    private static VirtualNode renderRow(RenderSetting setting, Localizer localizer) {
        String id = getFieldId(setting);
        boolean isVisibilityMode = setting == RenderSetting.VISIBILITY_MODE;
        VirtualNode label = isVisibilityMode
                ? createElement("span", "name")
                : createElement("label", "name").setAttribute("for", id);
        return createElement("div", "setting")
                .setAttribute("data-setting", setting.key())
                .add(label.setAttribute("id", id + "-name").add(localizer.getText("world.setting.*", setting)))
                .add(createElement("code").add(setting.getClassicName()))
                .add(isVisibilityMode ? renderVisibilityModeOptions(id, localizer) : renderSliderAndField(id))
                .add(createElement("div", "error")
                        .setAttribute("id", id + "-error")
                        .setAttribute("aria-live", "polite"))
                .add(createElement("p", "aside").add(localizer.getText("world.settingHelp.*", setting)));
    }

    private static VirtualNode renderSliderAndField(String id) {
        return createElement("div", "dial")
                .add(createElement("input")
                        .setAttribute("type", "range")
                        .setAttribute("id", id + "-slider")
                        .setAttribute("max", "" + SliderScale.MAX_POSITION)
                        .setAttribute("aria-labelledby", id + "-name"))
                .add(createElement("input").setAttribute("id", id));
    }

    private static VirtualNode renderVisibilityModeOptions(String id, Localizer localizer) {
        VirtualNode radioGroup = createElement("div", "choices")
                .setAttribute("role", "radiogroup")
                .setAttribute("aria-labelledby", id + "-name")
                .setAttribute("id", id);
        for (VisibilityMode mode : VisibilityMode.values()) {
            radioGroup.add(createElement("label")
                    .add(createElement("input")
                            .setAttribute("type", "radio")
                            .setAttribute("name", id)
                            .setAttribute("value", mode.key()))
                    .add(createElement("span").add(localizer.getText("world.visibilityMode.*", mode))));
        }
        return radioGroup;
    }
}
