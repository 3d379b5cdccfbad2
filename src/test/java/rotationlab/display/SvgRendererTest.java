package rotationlab.display;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.math.Vec2;
import rotationlab.text.TestLocalizers;

class SvgRendererTest {
    @Test
    void flipsTheVerticalAxisAndMergesPathsOfEqualStyle() {
        DisplayListBuilder builder = new DisplayListBuilder(100, 50);
        builder.drawLine(ColourRole.GRID, 1, DisplayListBuilder.createPolyline(new Vec2(0, 10), new Vec2(100, 10)));
        builder.drawLine(ColourRole.GRID, 1, DisplayListBuilder.createPolyline(new Vec2(20, 0), new Vec2(20, 50)));
        builder.drawDot(ColourRole.POINT, new Vec2(20, 10), 3);
        List<VirtualNode> elements = new SvgRenderer(builder.build(), TestLocalizers.DECIMALS)
                .renderSvg("")
                .getChildren();
        assertEquals(2, elements.size());
        assertTrue(elements.get(0)
                .getAttributes()
                .contains(new VirtualNode.Attribute("d", "M0.0 40.0L100.0 40.0M20.0 50.0L20.0 0.0")));
        assertTrue(elements.get(1).getAttributes().contains(new VirtualNode.Attribute("cy", "40.0")));
    }
}
