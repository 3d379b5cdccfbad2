/**
 * Reads and writes a scene as a spreadsheet table with one face per row, in any common CSV dialect. Start with {@code
 * CsvSceneReader}; {@code ColumnMapping} converts a row to a face.
 */
package rotationlab.scene.io.csv;
