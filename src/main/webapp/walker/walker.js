// Perspective projection: dividing by the depth p.z makes distant things smaller.
function project(p, width, height) {
  const scale = width / 2 / p.z;
  return { x: width / 2 + scale * p.x, y: height / 2 - scale * p.y };
}

// Translation: the point p relative to eye, which is the camera.
function fromEye(p, eye) {
  return { x: p.x - eye.x, y: p.y - eye.y, z: p.z - eye.z };
}

// Rotation of p about the y axis by angle, in radians, anticlockwise seen from above.
function turn(p, angle) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const x = p.x * cos - p.z * sin;
  const z = p.x * sin + p.z * cos;
  return { x, y: p.y, z };
}

// The camera after a step of length stride in the direction that it faces.
function walk(eye, stride) {
  const step = turn({ x: 0, y: 0, z: stride }, eye.yaw);
  return { ...eye, x: eye.x + step.x, z: eye.z + step.z };
}

// Linear interpolation: the point where the edge from a to b crosses the plane z = near.
function cut(a, b, near) {
  const t = (near - a.z) / (b.z - a.z);
  const x = a.x + t * (b.x - a.x);
  const y = a.y + t * (b.y - a.y);
  return { x, y, z: near };
}

// The key for depth sorting: the mean z of the vertices, larger for a farther face.
function depth(corners) {
  let sum = 0;
  for (const p of corners) sum += p.z;
  return sum / corners.length;
}

// Linear fog: the brightness falls from 1 at the camera to 0 at z = reach.
function light(z, reach) {
  return Math.max(0, Math.min(1, 1 - z / reach));
}

// The canvas and its 2D drawing context.
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");

// The background colour. A colour is [red, green, blue], each from 0 to 255.
const sky = [18, 24, 38];

// The codes of the keys that are pressed, such as "ArrowUp".
const held = new Set();

// The camera: its position x, y, z, and its yaw in radians to the left of +z.
let eye = { ...scene.start };

// The time of the previous frame, in milliseconds.
let lastTime = 0;

// The floor is a chessboard of 16 by 16 tiles. Each is a face: a colour and four vertices.
const tiles = [];
for (let row = 0; row < 16; row++) {
  for (let column = 0; column < 16; column++) {
    const { x, y, z, tile: tileSize } = scene.floor;
    const left = x + column * tileSize;
    const right = x + (column + 1) * tileSize;
    const front = z + row * tileSize;
    const back = z + (row + 1) * tileSize;
    const lightColour = [58, 70, 96];
    const darkColour = [46, 56, 78];
    tiles.push({
      colour: (row + column) % 2 === 0 ? lightColour : darkColour,
      corners: [
        [left, y, front],
        [right, y, front],
        [right, y, back],
        [left, y, back],
      ],
    });
  }
}

// The view transformation of a vertex: when the camera rotates left, the world rotates right.
function see([x, y, z]) {
  const p = turn(fromEye({ x, y, z }, eye), -eye.yaw);
  return p;
}

// Clipping at the near plane (Sutherland-Hodgman): the part of a face where z >= near.
function clip(corners, near) {
  const clipped = [];
  corners.forEach((a, i) => {
    const b = corners[(i + 1) % corners.length];
    if (a.z >= near) clipped.push({ ...a });
    if (a.z >= near && b.z < near) clipped.push(cut({ ...a }, { ...b }, near));
    if (a.z < near && b.z >= near) clipped.push(cut({ ...b }, { ...a }, near));
  });
  return clipped;
}

// Fills and outlines one face, with the brightness at the middle of its depth range.
function fill(colour, corners) {
  // Mixes a colour with the background: brightness 1 gives the colour, and 0 gives sky.
  function mixWithSky(brightness) {
    const red = sky[0] + brightness * (colour[0] - sky[0]);
    const green = sky[1] + brightness * (colour[1] - sky[1]);
    const blue = sky[2] + brightness * (colour[2] - sky[2]);
    return `rgb(${red}, ${green}, ${blue})`;
  }

  const depths = corners.map((p) => p.z);
  const middleDepth = (Math.min(...depths) + Math.max(...depths)) / 2;
  const brightness = light(middleDepth, scene.reach);
  pen.beginPath();
  for (const p of corners) {
    const pixel = project(p, canvas.width, canvas.height);
    pen.lineTo(pixel.x, pixel.y);
  }
  pen.closePath();
  pen.fillStyle = mixWithSky(brightness);
  pen.strokeStyle = mixWithSky(0.7 * brightness);
  pen.fill();
  pen.stroke();
}

// Depth sorting (the painter's algorithm): far faces are drawn first, and near ones cover them.
function paint(faces) {
  const visibleFaces = [];
  for (const face of faces) {
    const corners = face.corners.map(see);
    const clipped = clip(corners, scene.near);
    if (clipped.some((p) => p.z < scene.reach)) {
      visibleFaces.push({ colour: face.colour, clipped, depth: depth(corners) });
    }
  }
  visibleFaces.sort((a, b) => b.depth - a.depth);
  for (const face of visibleFaces) fill(face.colour, face.clipped);
}

// Rotates and moves the camera. seconds is the time since the previous frame.
function move(seconds) {
  // 1 if the key with this code is pressed, and 0 if it is not.
  const down = (code) => (held.has(code) ? 1 : 0);

  const left = down("ArrowLeft") || down("KeyA");
  const right = down("ArrowRight") || down("KeyD");
  const forward = down("ArrowUp") || down("KeyW");
  const backward = down("ArrowDown") || down("KeyS");
  const radiansPerSecond = 1.5;
  eye.yaw += (left - right) * radiansPerSecond * seconds;
  if (forward !== backward) eye = walk(eye, (forward - backward) * scene.speed * seconds);
}

// One frame: move the camera, clear the canvas, draw, and request the next frame.
function frame(time) {
  const elapsedMilliseconds = Math.min(time - lastTime, 100);
  move(elapsedMilliseconds / 1000);
  lastTime = time;
  canvas.width = innerWidth * devicePixelRatio;
  canvas.height = innerHeight * devicePixelRatio;
  pen.lineJoin = "bevel";
  pen.fillStyle = `rgb(${sky.join(", ")})`;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  paint(tiles);
  paint(scene.faces);
  requestAnimationFrame(frame);
}

// A key is released one frame late, so that even the shortest press moves the camera.
addEventListener("keydown", (event) => held.add(event.code));
addEventListener("keyup", (event) => {
  requestAnimationFrame(() => held.delete(event.code));
});
addEventListener("blur", () => held.clear());

// The left, middle and right thirds of a touch screen act as arrow keys.
const arrows = ["ArrowLeft", "ArrowUp", "ArrowRight"];
addEventListener("pointerdown", (event) => {
  const third = Math.floor((3 * event.x) / innerWidth);
  held.add(arrows[third]);
});
addEventListener("pointerup", () => held.clear());
addEventListener("pointercancel", () => held.clear());

requestAnimationFrame(frame);
