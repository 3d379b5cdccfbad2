"""A room to walk in with the arrow keys. With Python 3.9 or later, run it as: python3 walker.py"""

import math
import time
import tkinter
from typing import NamedTuple


class Point(NamedTuple):
    """x is right, y is up and z is forward."""

    x: float
    y: float
    z: float


class Camera(NamedTuple):
    """A position, and a yaw in radians to the left of +z."""

    x: float
    y: float
    z: float
    yaw: float


Colour = tuple[int, int, int]


class Face(NamedTuple):
    colour: Colour
    vertices: list[Point]


def create_wall(colour: Colour, x1: float, z1: float, x2: float, z2: float, height: float) -> Face:
    """A vertical rectangle that stands on the floor from (x1, z1) to (x2, z2)."""
    vertices = [Point(x1, 0, z1), Point(x2, 0, z2), Point(x2, height, z2), Point(x1, height, z1)]
    return Face(colour, vertices)


SKY_COLOUR = (18, 24, 38)
NEAR_PLANE_Z = 1
FOG_DISTANCE = 800
UNITS_PER_SECOND = 160
RADIANS_PER_SECOND = 1.5
ROOM = [
    create_wall((63, 197, 154), -45, 70, -85, 115, 120),
    create_wall((63, 197, 154), -45, 70, -15, 120, 120),
    create_wall((63, 197, 154), -85, 115, -15, 120, 120),
    Face((242, 216, 104), [Point(25, 0, 180), Point(100, 0, 135), Point(85, 105, 185)]),
    create_wall((240, 160, 75), -160, -160, -160, 260, 130),
    create_wall((88, 166, 240), 160, -160, 160, 260, 130),
    create_wall((224, 96, 176), -160, 260, 160, 260, 130),
]


def project(p: Point, width: float, height: float) -> tuple[float, float]:
    """Perspective projection: dividing by the depth p.z makes distant things smaller."""
    half_width = width / 2
    return half_width + half_width * p.x / p.z, height / 2 - half_width * p.y / p.z


def from_eye(p: Point, eye: Camera) -> Point:
    """Translation: the point p relative to eye, which is the camera."""
    return Point(p.x - eye.x, p.y - eye.y, p.z - eye.z)


def turn(p: Point, angle: float) -> Point:
    """Rotation of p about the y axis by angle, in radians, anticlockwise seen from above."""
    cos, sin = math.cos(angle), math.sin(angle)
    return Point(p.x * cos - p.z * sin, p.y, p.x * sin + p.z * cos)


def walk(eye: Camera, stride: float) -> Camera:
    """The camera after a step of length stride in the direction that it faces."""
    step = turn(Point(0, 0, stride), eye.yaw)
    return Camera(eye.x + step.x, eye.y, eye.z + step.z, eye.yaw)


def cut(a: Point, b: Point, near: float) -> Point:
    """Linear interpolation: the point where the edge from a to b crosses the plane z = near."""
    t = (near - a.z) / (b.z - a.z)
    return Point(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), near)


def depth(corners: list[Point]) -> float:
    """The key for depth sorting: the mean z of the vertices, larger for a farther face."""
    return sum(p.z for p in corners) / len(corners)


def light(z: float, reach: float) -> float:
    """Linear fog: the brightness falls from 1 at the camera to 0 at z = reach."""
    return max(0, min(1, 1 - z / reach))


def to_view_space(face: Face, eye: Camera) -> list[Point]:
    """The view transformation: when the camera rotates left, the world rotates right."""
    return [turn(from_eye(p, eye), -eye.yaw) for p in face.vertices]


def clip_at_near_plane(vertices: list[Point], near: float) -> list[Point]:
    """Clipping at the near plane (Sutherland-Hodgman): the part of a face where z >= near."""
    clipped = []
    for i, a in enumerate(vertices):
        b = vertices[(i + 1) % len(vertices)]
        if a.z >= near:
            clipped.append(a)
        if (a.z >= near) != (b.z >= near):
            clipped.append(cut(a, b, near))
    return clipped


def clip_at_plane(vertices: list[Point], normal: Point) -> list[Point]:
    """The part of a face on the side that normal points to, of a plane through the camera."""
    clipped = []
    for i, a in enumerate(vertices):
        b = vertices[(i + 1) % len(vertices)]
        side_a, side_b = (p.x * normal.x + p.y * normal.y + p.z * normal.z for p in (a, b))
        if side_a >= 0:
            clipped.append(a)
        if (side_a >= 0) != (side_b >= 0):
            t = side_a / (side_a - side_b)
            clipped.append(Point(*(start + t * (end - start) for start, end in zip(a, b))))
    return clipped


def clip_to_guard_band(vertices: list[Point]) -> list[Point]:
    """Clips to |x| <= 4z and |y| <= 4z, since Tk distorts pixel coordinates beyond 16 bits."""
    for normal in Point(1, 0, 4), Point(-1, 0, 4), Point(0, 1, 4), Point(0, -1, 4):
        vertices = clip_at_plane(vertices, normal)
    return vertices


def mix_with_sky(colour: Colour, brightness: float) -> str:
    """Mixes colour with the background, as #rrggbb: brightness 1 gives colour, and 0 the sky."""
    channels = [int(sky + brightness * (value - sky)) for value, sky in zip(colour, SKY_COLOUR)]
    return "#" + "".join(f"{channel:02x}" for channel in channels)


class Walker:
    def __init__(self, window: tkinter.Tk) -> None:
        self.eye = Camera(0, 50, -100, 0)
        self.pressed_keys: set[str] = set()
        self.previous_time = time.monotonic()
        self.canvas = tkinter.Canvas(window, width=800, height=600, highlightthickness=0)
        self.canvas.configure(background=mix_with_sky(SKY_COLOUR, 1))
        self.canvas.pack(fill="both", expand=True)
        window.title("Walker")
        window.bind("<KeyPress>", lambda event: self.pressed_keys.add(event.keysym))
        window.bind("<KeyRelease>", lambda event: self.pressed_keys.discard(event.keysym))
        window.bind("<FocusOut>", lambda _: self.pressed_keys.clear())
        self.update_frame()

    def update_frame(self) -> None:
        """Moves the camera by the elapsed time, draws, and schedules the next frame."""
        now = time.monotonic()
        seconds, self.previous_time = min(now - self.previous_time, 0.1), now
        yaw_direction = ("Left" in self.pressed_keys) - ("Right" in self.pressed_keys)
        walk_direction = ("Up" in self.pressed_keys) - ("Down" in self.pressed_keys)
        yaw = self.eye.yaw + yaw_direction * RADIANS_PER_SECOND * seconds
        self.eye = walk(self.eye._replace(yaw=yaw), walk_direction * UNITS_PER_SECOND * seconds)
        self.draw_room()
        self.canvas.after(16, self.update_frame)

    def draw_room(self) -> None:
        """Depth sorting (the painter's algorithm): draws the faces from far to near."""
        width, height = self.canvas.winfo_width(), self.canvas.winfo_height()
        self.canvas.delete("all")
        self.canvas.create_rectangle(0, height / 2, width, height, fill="#252d3f", width=0)
        for face in sorted(ROOM, key=lambda face: -depth(to_view_space(face, self.eye))):
            clipped = clip_at_near_plane(to_view_space(face, self.eye), NEAR_PLANE_Z)
            visible = clip_to_guard_band(clipped)
            if visible:
                depths = [p.z for p in clipped]
                brightness = light((min(depths) + max(depths)) / 2, FOG_DISTANCE)
                self.canvas.create_polygon(
                    [coordinate for p in visible for coordinate in project(p, width, height)],
                    fill=mix_with_sky(face.colour, brightness),
                    outline=mix_with_sky(face.colour, 0.7 * brightness),
                )


if __name__ == "__main__":
    root = tkinter.Tk()
    Walker(root)
    root.mainloop()
