// three.js opening a file with its own OBJLoader, up to the first drawn frame. The peer of scenes.mjs.
import * as THREE from 'three';
import { OBJLoader } from 'three/examples/jsm/loaders/OBJLoader.js';
import { FAR, HEIGHT, NEAR, WIDTH, createCanvas } from './scene.js';

const renderer = new THREE.WebGLRenderer({ canvas: createCanvas() });
const camera = new THREE.PerspectiveCamera(60, WIDTH / HEIGHT, NEAR, FAR);
const scene = new THREE.Scene();

window.openFile = async (file) => {
  scene.clear().add(new OBJLoader().parse(await file.text()), new THREE.AmbientLight());
  renderer.render(scene, camera);
  const gl = renderer.getContext();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
};
