package rotationlab.lessonplan;

import java.util.List;
import rotationlab.text.Keyed;

/** A 45-minute sequence of activities. Their text is in the message files, under the activities' keys. */
public enum LessonPlan implements Keyed {
    GEOMETRY("geometry", LessonActivity.TRACE, LessonActivity.GRID_EXIT),
    TRIGONOMETRY("trigonometry", LessonActivity.SPIN, LessonActivity.GAME),
    ROTATION("rotation", LessonActivity.ROOM_TOUR, LessonActivity.EXIT),
    ENGINE("engine", LessonActivity.RECALL, LessonActivity.PIXEL),
    WALKER("walker", LessonActivity.PROJECT, LessonActivity.EXPORT_PROGRAM);

    private final String key;
    private final LessonActivity firstActivity;
    private final LessonActivity lastActivity;

    LessonPlan(String key, LessonActivity firstActivity, LessonActivity lastActivity) {
        this.key = key;
        this.firstActivity = firstActivity;
        this.lastActivity = lastActivity;
    }

    @Override
    public String key() {
        return key;
    }

    @SuppressWarnings("EnumOrdinal")
    public List<LessonActivity> getActivities() {
        return List.of(LessonActivity.values()).subList(firstActivity.ordinal(), lastActivity.ordinal() + 1);
    }

    /**
     * Returns the URL of the next activity's first step or the previous activity's last step. If the plan has none in
     * that direction, it returns the plan's URL on the teacher's page.
     *
     * @param direction 1 for the next activity, −1 for the previous
     */
    public static String getAdjacentUrl(LessonActivity activity, int direction) {
        for (LessonPlan plan : values()) {
            List<LessonActivity> activities = plan.getActivities();
            if (activities.contains(activity)) {
                int index = activities.indexOf(activity) + direction;
                if (index < 0 || index >= activities.size()) {
                    return "teach.html#plan=" + plan.key;
                }
                return direction > 0
                        ? activities.get(index).getUrl()
                        : activities.get(index).getEndUrl();
            }
        }
        throw new IllegalArgumentException("No plan contains the activity " + activity.key());
    }
}
