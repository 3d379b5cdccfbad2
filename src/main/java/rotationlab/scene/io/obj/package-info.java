/**
 * Reads and writes Wavefront OBJ, and reduces MTL materials and textures to one colour per face. Start with {@code
 * ObjReader}, then {@code MaterialLibrary}.
 */
package rotationlab.scene.io.obj;
