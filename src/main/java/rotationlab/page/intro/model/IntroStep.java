package rotationlab.page.intro.model;

import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Keyed;

/** One screen of the introduction. The URL parameter {@code step} is its number in declaration order, from 1. */
@SuppressWarnings("ImmutableEnumChecker") // Rotation is an immutable record.
public enum IntroStep implements Keyed {
    SPIN("spin", IntroPart.ROTATION, IntroInput.ANGLE, 4, 0, 90),
    CLOCKWISE("clockwise", IntroPart.ROTATION, IntroInput.ANGLE, 4, 0, -120),
    INVARIANT("invariant", IntroPart.ROTATION, IntroInput.CHOICE, 4, 0, 110),
    QUARTER_TURN("quarter", IntroPart.GRID, IntroInput.POINT, 4, 1, 90),
    HALF_TURN("half", IntroPart.GRID, IntroInput.POINT, 3, 2, 180),
    RULE("rule", IntroPart.GRID, IntroInput.CHOICE, 4, 1, 90),
    OTHER_CENTRE("centre", IntroPart.GRID, IntroInput.POINT, 5, 2, 90),
    OFF_GRID("offGrid", IntroPart.DISTANCE, IntroInput.ANGLE, 4, 3, 45),
    PYTHAGORAS("pythagoras", IntroPart.DISTANCE, IntroInput.TYPED_LENGTH, 4, 3, 0),
    COSINE("cosine", IntroPart.CIRCLE, IntroInput.ANGLE, 1, 0, 60),
    SINE("sine", IntroPart.CIRCLE, IntroInput.ANGLE, 1, 0, 30),
    SCALE("scale", IntroPart.CIRCLE, IntroInput.TYPED_LENGTH, 5, 0, 60),
    ACOS("acos", IntroPart.CIRCLE, IntroInput.ANGLE, 1, 0, -60),
    ADD_ANGLES("add", IntroPart.CIRCLE, IntroInput.TYPED_ANGLE, 5, 0, 75),
    RADIAN("radian", IntroPart.RADIANS, IntroInput.ARC, 1, 0, 180 / Math.PI),
    PI("pi", IntroPart.RADIANS, IntroInput.ARC, 1, 0, 180),
    FIRST_TARGET("firstTarget", IntroPart.GAME, IntroInput.MOVE, 0, 4, 0),
    SECOND_TARGET("secondTarget", IntroPart.GAME, IntroInput.MOVE, 4, -4, 0),
    THIRD_TARGET("thirdTarget", IntroPart.GAME, IntroInput.MOVE, -3, -4, 0),
    SUMMARY("summary", IntroPart.GAME, IntroInput.NONE, -20, 50, 45);

    public static final int COUNT = values().length;

    /** The polar angle of P in {@link #ADD_ANGLES}, before the rotation. */
    public static final double START_DEGREES = 30;

    private final String key;
    private final IntroPart part;
    private final IntroInput input;
    private final Vec2 point;
    private final Angle angle;

    IntroStep(String key, IntroPart part, IntroInput input, double x, double z, double degrees) {
        this.key = key;
        this.part = part;
        this.input = input;
        point = new Vec2(x, z);
        angle = new Angle(degrees);
    }

    @SuppressWarnings("EnumOrdinal")
    public static IntroStep ofNumber(int stepNumber) {
        return values()[stepNumber - 1];
    }

    @Override
    public String key() {
        return key;
    }

    @SuppressWarnings("EnumOrdinal")
    public int getNumber() {
        return ordinal() + 1;
    }

    public IntroPart getPart() {
        return part;
    }

    public IntroInput getInput() {
        return input;
    }

    /** The rotation that the step is about. In the game, its point is the target. */
    public Rotation getRotation() {
        Vec2 centre = this == OTHER_CENTRE ? new Vec2(2, 1) : this == SUMMARY ? new Vec2(10, -20) : Vec2.ZERO;
        return new Rotation(point, centre, angle);
    }

    /** The value that the figure shows until the student answers. */
    public Vec2 getInitialAnswer() {
        return switch (this) {
            case COSINE -> new Vec2(25, 0);
            case SINE, ACOS -> new Vec2(60, 0);
            case PI -> new Vec2(1, 0);
            default -> input == IntroInput.POINT ? point : Vec2.ZERO;
        };
    }

    /** The correct answer, with the decimal places that a student would type. */
    public Vec2 getExpectedAnswer() {
        Rotation rotation = getRotation();
        Vec2 exact = switch (input) {
            case ANGLE, TYPED_ANGLE -> new Vec2(angle.degrees(), 0);
            case ARC -> new Vec2(angle.toRadians(), 0);
            case POINT -> rotation.rotateByQuarterTurns();
            case TYPED_LENGTH ->
                new Vec2(
                        this == PYTHAGORAS
                                ? point.length()
                                : rotation.rotateByMatrix().x(),
                        0);
            case CHOICE -> new Vec2(this == INVARIANT ? 2 : 1, 0);
            case MOVE ->
                new Vec2(
                        Numerics.roundHalfUp(
                                Angle.ofRadians(point.getPolarAngle()).degrees()),
                        point.length());
            case NONE -> Vec2.ZERO;
        };
        return new Vec2(Numerics.snapToStep(exact.x(), 0.01), Numerics.snapToStep(exact.z(), 0.01));
    }

    /** Converts a pointer {@code position}, in the figure's coordinates, to the nearest answer of a draggable input. */
    public Vec2 snapToAnswer(Vec2 position) {
        if (input == IntroInput.POINT) {
            return new Vec2(Numerics.roundHalfUp(position.x()), Numerics.roundHalfUp(position.z()));
        }
        double radians = position.getPolarAngle() - point.getPolarAngle();
        if (input == IntroInput.ANGLE) {
            double degrees = Numerics.snapToStep(Angle.ofRadians(radians).degrees(), this == OFF_GRID ? 15 : 5);
            return new Vec2(new Angle(degrees).normalise().degrees(), 0);
        }
        double arcLength = radians < -1 ? radians + 2 * Math.PI : Math.max(0, radians);
        return new Vec2(
                Numerics.snapToStep(
                        Math.abs(arcLength - Math.PI) < 0.1 ? Math.PI : Numerics.snapToStep(arcLength, 0.1), 0.01),
                0);
    }
}
