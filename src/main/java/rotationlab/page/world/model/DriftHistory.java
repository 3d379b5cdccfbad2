package rotationlab.page.world.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldUrlCodec;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Every rotation that the drift bug has made, in order. It determines the drifted scene, so the URL holds all of it. */
public record DriftHistory(List<DriftRun> runs) {
    public static final DriftHistory EMPTY = new DriftHistory(List.of());

    /** Further rotations are not simulated. */
    private static final int MAX_ROTATIONS = 720;

    /** Limits the URL's length. Further rotations extend the last run, wherever the camera is. */
    private static final int MAX_RUNS = 24;

    private static final int VALUES_PER_RUN = 4;

    /** Without {@code driftPath}, all rotations are at the camera's position in {@code world}. */
    static DriftHistory readUrl(UrlParameterReader parameters, WorldState world) {
        return parameters.readValue(
                "driftPath",
                EMPTY.addRotations(world, parameters.readInteger("turns", 0, 0, MAX_ROTATIONS)),
                text -> parseRuns(text, parameters.getLocalizer().getNumberParser()));
    }

    void writeUrl(WorldState world, UrlParameterWriter parameters) {
        parameters.put("turns", getRotationCount(), 0);
        if (!equals(EMPTY.addRotations(world, getRotationCount()))) {
            double[] values = new double[VALUES_PER_RUN * runs.size()];
            int index = 0;
            for (DriftRun run : runs) {
                values[index++] = run.position().x();
                values[index++] = run.position().z();
                values[index++] = run.startYaw();
                values[index++] = run.rotationCount();
            }
            parameters.putNumberList("driftPath", values);
        }
    }

    public int getRotationCount() {
        int count = 0;
        for (DriftRun run : runs) {
            count += run.rotationCount();
        }
        return count;
    }

    /** Appends {@code count} rotations at the camera's position, up to {@code MAX_ROTATIONS} in all. */
    public DriftHistory addRotations(WorldState world, int count) {
        DriftRun added = DriftRun.endingAt(world, Math.min(count, MAX_ROTATIONS - getRotationCount()));
        if (added.rotationCount() <= 0) {
            return this;
        }
        List<DriftRun> newRuns = new ArrayList<>(runs);
        DriftRun last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && (runs.size() == MAX_RUNS || last.position().equals(added.position()))) {
            newRuns.set(runs.size() - 1, last.withRotationCount(last.rotationCount() + added.rotationCount()));
        } else {
            newRuns.add(added);
        }
        return new DriftHistory(newRuns);
    }

    /** Whether the first rotations of this history are all those of {@code prefix}. */
    boolean startsWith(DriftHistory prefix) {
        for (int i = 0; i < prefix.runs.size(); i++) {
            DriftRun expected = prefix.runs.get(i);
            boolean isExtended = i == prefix.runs.size() - 1
                    && i < runs.size()
                    && runs.get(i).rotationCount() > expected.rotationCount();
            if (i >= runs.size()
                    || !runs.get(i)
                            .equals(
                                    isExtended
                                            ? expected.withRotationCount(
                                                    runs.get(i).rotationCount())
                                            : expected)) {
                return false;
            }
        }
        return true;
    }

    private static DriftHistory parseRuns(String text, NumberParser parser) throws InvalidInputException {
        double[] values = RotationUrlCodec.parseNumberList(text, parser, WorldUrlCodec.MAX_COORDINATE);
        List<DriftRun> runs = new ArrayList<>();
        double total = 0;
        for (int index = 0; index < values.length; index += VALUES_PER_RUN) {
            double count = index + VALUES_PER_RUN <= values.length ? values[index + 3] : 0;
            total += count;
            if (count < 1 || count % 1 != 0 || total > MAX_ROTATIONS || runs.size() == MAX_RUNS) {
                throw new InvalidInputException(Message.of("world.bug.invalidDriftPath"));
            }
            runs.add(new DriftRun(new Vec2(values[index], values[index + 1]), values[index + 2], (int) count));
        }
        return new DriftHistory(runs);
    }
}
