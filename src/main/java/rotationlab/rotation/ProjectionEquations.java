package rotationlab.rotation;

import rotationlab.display.Expression;

/**
 * The viewport transform as expressions: from coordinates after the perspective divide to pixels, with y pointing down.
 */
public record ProjectionEquations(Expression centreX, Expression centreY, Expression scaleX, Expression scaleY) {
    public Expression getPixelX(Expression xOverZ) {
        return centreX.plus(scaleX.times(xOverZ));
    }

    public Expression getPixelY(Expression yOverZ) {
        return centreY.minus(scaleY.times(yOverZ));
    }
}
