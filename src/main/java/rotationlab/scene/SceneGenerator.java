package rotationlab.scene;

import java.util.Random;

/**
 * Procedural scenes on a square grid centred on the origin. They use only {@link Random#nextDouble}, whose sequence for
 * a seed is the same on the JVM and under TeaVM.
 */
final class SceneGenerator {
    private static final int CELL_SIZE = 100;
    private static final int[] COLOURS = {
        BuiltInScene.ORANGE, BuiltInScene.BLUE, BuiltInScene.GREEN, BuiltInScene.PINK, BuiltInScene.YELLOW
    };

    private SceneGenerator() {}

    /** Generates a perfect maze by randomized depth-first search. A maze of n × n cells has (n + 1)² walls. */
    static Scene generateMaze(int maxFaceCount, int seed) {
        int gridSize = Math.max(1, (int) Math.sqrt(maxFaceCount) - 1);
        boolean[] openWest = new boolean[gridSize * gridSize];
        boolean[] openSouth = new boolean[gridSize * gridSize];
        removeWallsDepthFirst(gridSize, new Random(seed), openWest, openSouth);
        Scene.Builder builder = new Scene.Builder();
        for (int row = 0; row <= gridSize; row++) {
            for (int column = 0; column <= gridSize; column++) {
                addVerticalEdge(
                        builder, (column - gridSize / 2) * CELL_SIZE, (row - gridSize / 2) * CELL_SIZE, CELL_SIZE);
            }
        }
        for (int row = 0; row <= gridSize; row++) {
            for (int column = 0; column <= gridSize; column++) {
                int baseVertex = 2 * (row * (gridSize + 1) + column);
                int colour = COLOURS[(column / 2 + 2 * (row / 2)) % COLOURS.length];
                if (row < gridSize && (column == gridSize || !openWest[row * gridSize + column])) {
                    addWall(builder, colour, baseVertex, baseVertex + 2 * (gridSize + 1));
                }
                if (column < gridSize && (row == gridSize || !openSouth[row * gridSize + column])) {
                    addWall(builder, colour, baseVertex, baseVertex + 2);
                }
            }
        }
        return builder.build();
    }

    private static void removeWallsDepthFirst(int gridSize, Random random, boolean[] openWest, boolean[] openSouth) {
        boolean[] visited = new boolean[gridSize * gridSize];
        IntList stack = new IntList();
        IntList unvisitedNeighbours = new IntList();
        // Open a corridor in front of the start pose, so that the initial view is not filled by one wall.
        for (int row = gridSize / 2; row < Math.min(gridSize, gridSize / 2 + 5); row++) {
            int cell = row * gridSize + gridSize / 2;
            visited[cell] = true;
            openSouth[cell] = stack.size() > 0;
            stack.add(cell);
        }
        while (stack.size() > 0) {
            int cell = stack.get(stack.size() - 1);
            unvisitedNeighbours.clear();
            for (int next : new int[] {cell - 1, cell + 1, cell - gridSize, cell + gridSize}) {
                boolean isAdjacent = next / gridSize == cell / gridSize || next % gridSize == cell % gridSize;
                if (next >= 0 && next < visited.length && isAdjacent && !visited[next]) {
                    unvisitedNeighbours.add(next);
                }
            }
            if (unvisitedNeighbours.size() == 0) {
                stack.truncate(stack.size() - 1);
                continue;
            }
            int next = unvisitedNeighbours.get(generateRandomInt(unvisitedNeighbours.size(), random));
            (Math.abs(next - cell) == 1 ? openWest : openSouth)[Math.max(cell, next)] = true;
            visited[next] = true;
            stack.add(next);
        }
    }

    /** Generates pillars of five faces each in about one cell in five. The 3 × 3 cells at the origin stay empty. */
    static Scene generateField(int maxFaceCount, int seed) {
        Random random = new Random(seed);
        int gridSize = Math.max(6, (int) Math.sqrt(maxFaceCount));
        boolean[] occupied = new boolean[gridSize * gridSize];
        Scene.Builder builder = new Scene.Builder();
        while (builder.getFaceCount() + 5 <= maxFaceCount) {
            int cell = generateRandomInt(occupied.length, random);
            int x = (cell % gridSize - gridSize / 2) * CELL_SIZE;
            int z = (cell / gridSize - gridSize / 2) * CELL_SIZE;
            if (!occupied[cell] && (Math.abs(x) > CELL_SIZE || Math.abs(z) > CELL_SIZE)) {
                occupied[cell] = true;
                int width = 16 + generateRandomInt(25, random);
                addPillar(
                        builder,
                        x + generateRandomInt(CELL_SIZE - width, random),
                        z + generateRandomInt(CELL_SIZE - width, random),
                        width,
                        random);
            }
        }
        return builder.build();
    }

    private static void addPillar(Scene.Builder builder, int x, int z, int width, Random random) {
        int height = 20 + generateRandomInt(231, random);
        int colour = COLOURS[generateRandomInt(COLOURS.length, random)];
        int[] baseVertices = {
            addVerticalEdge(builder, x, z, height),
            addVerticalEdge(builder, x + width, z, height),
            addVerticalEdge(builder, x + width, z + width, height),
            addVerticalEdge(builder, x, z + width, height)
        };
        for (int side = 0; side < 4; side++) {
            addWall(builder, colour, baseVertices[side], baseVertices[(side + 1) % 4]);
        }
        for (int baseVertex : baseVertices) {
            builder.addVertexIndex(baseVertex + 1);
        }
        builder.endFace("", colour);
    }

    /** Adds vertices at y = 0 and y = {@code height}, which walls can share, and returns the index of the first. */
    private static int addVerticalEdge(Scene.Builder builder, int x, int z, int height) {
        int baseVertex = builder.addVertex(x, 0, z);
        builder.addVertex(x, height, z);
        return baseVertex;
    }

    private static void addWall(Scene.Builder builder, int colour, int fromBaseVertex, int toBaseVertex) {
        builder.addVertexIndex(fromBaseVertex);
        builder.addVertexIndex(toBaseVertex);
        builder.addVertexIndex(toBaseVertex + 1);
        builder.addVertexIndex(fromBaseVertex + 1);
        builder.endFace("", colour);
    }

    /** Returns an integer from 0 to {@code bound} − 1. */
    private static int generateRandomInt(int bound, Random random) {
        return (int) (random.nextDouble() * bound);
    }
}
