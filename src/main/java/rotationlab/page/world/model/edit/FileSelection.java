package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.TextFile;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * Files that were selected together: one scene, and optionally its materials and images.
 *
 * @param <F> the browser's file handle
 */
public record FileSelection<F>(List<SelectedFile<F>> files) {
    /** One selection of a file, whose content is read through its handle. */
    public static final class SelectedFile<F> {
        private final String name;
        private final double byteCount;
        private final F handle;

        public SelectedFile(String name, double byteCount, F handle) {
            this.name = name;
            this.byteCount = byteCount;
            this.handle = handle;
        }

        public String getName() {
            return name;
        }

        public F getHandle() {
            return handle;
        }
    }

    /** A file's purpose, determined by its extension. */
    public enum Role {
        SCENE,
        MATERIAL_LIBRARY,
        IMAGE,
        ARCHIVE
    }

    private static final List<String> IMAGE_EXTENSIONS =
            List.of("png", "jpg", "jpeg", "webp", "gif", "bmp", "tga", "tif", "tiff", "dds");
    private static final List<String> ARCHIVE_EXTENSIONS = List.of("zip", "7z", "rar", "gz");

    public List<SelectedFile<F>> getFilesByRole(Role role) {
        List<SelectedFile<F>> matching = new ArrayList<>();
        for (SelectedFile<F> file : files) {
            if (detectRole(file.getName()) == role) {
                matching.add(file);
            }
        }
        return matching;
    }

    /** Whether these are only materials and images, for a model that is already open. */
    public boolean isSupplement() {
        return getFilesByRole(Role.SCENE).isEmpty()
                && getFilesByRole(Role.ARCHIVE).isEmpty();
    }

    /** Returns the union of both selections. An added file replaces an earlier one of the same name. */
    public FileSelection<F> mergeWith(FileSelection<F> added) {
        List<SelectedFile<F>> merged = new ArrayList<>(files);
        for (SelectedFile<F> file : added.files) {
            merged.removeIf(earlier -> earlier.getName().equals(file.getName()));
            merged.add(file);
        }
        return new FileSelection<>(merged);
    }

    /** Whether the selection has materials or images. */
    public boolean hasMaterials() {
        return !getFilesByRole(Role.MATERIAL_LIBRARY).isEmpty()
                || !getFilesByRole(Role.IMAGE).isEmpty();
    }

    /** Returns the scene file's name, or else the first file's. */
    public String getDisplayName() {
        return (getFilesByRole(Role.SCENE).isEmpty() ? files : getFilesByRole(Role.SCENE))
                .get(0)
                .getName();
    }

    /**
     * Validates the selection before any file is read.
     *
     * @throws InvalidInputException unless there is exactly one scene file and the sizes are within the limits
     */
    public void validateFiles() throws InvalidInputException {
        if (getFilesByRole(Role.SCENE).size() != 1) {
            boolean isArchive = getFilesByRole(Role.SCENE).isEmpty() && !isSupplement();
            throw new InvalidInputException(
                    Message.of(isArchive ? "file.archive" : isSupplement() ? "file.modelFirst" : "file.oneFile"));
        }
        SceneLimits.checkFileSize(getTotalBytes(Role.SCENE));
        SceneLimits.checkFileSize(getTotalBytes(Role.MATERIAL_LIBRARY));
    }

    private double getTotalBytes(Role role) {
        double byteCount = 0;
        for (SelectedFile<F> file : getFilesByRole(role)) {
            byteCount += file.byteCount;
        }
        return byteCount;
    }

    private static Role detectRole(String name) {
        if (TextFile.hasExtension(name, "mtl")) {
            return Role.MATERIAL_LIBRARY;
        }
        return hasAnyExtension(name, IMAGE_EXTENSIONS)
                ? Role.IMAGE
                : hasAnyExtension(name, ARCHIVE_EXTENSIONS) ? Role.ARCHIVE : Role.SCENE;
    }

    private static boolean hasAnyExtension(String name, List<String> extensions) {
        for (String extension : extensions) {
            if (TextFile.hasExtension(name, extension)) {
                return true;
            }
        }
        return false;
    }
}
