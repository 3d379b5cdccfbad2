package rotationlab.page.world.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.page.world.model.edit.FileSelection.SelectedFile;
import rotationlab.text.InvalidInputException;

class FileSelectionTest {
    @ParameterizedTest
    @CsvSource({
        "model.ZIP, file.archive",
        "model.rar skin.png, file.archive",
        "a.mtl skin.png, file.modelFirst",
        "a.obj b.obj, file.oneFile"
    })
    void rejectsUnsupportedSelectionsByExtension(String names, String key) {
        assertEquals(
                key,
                assertThrows(InvalidInputException.class, selectFiles(names)::validateFiles)
                        .getReason()
                        .getKey());
    }

    @Test
    void mergingASupplementReplacesFilesOfTheSameName() throws InvalidInputException {
        FileSelection<String> model = selectFiles("a.mtl a.obj model.zip");
        FileSelection<String> supplement = selectFiles("skin.jpg a.mtl");
        assertTrue(supplement.isSupplement());
        FileSelection<String> merged = model.mergeWith(supplement);
        merged.validateFiles();
        assertEquals("a.obj", merged.getDisplayName());
        assertEquals(List.of(supplement.files().get(1)), merged.getFilesByRole(FileSelection.Role.MATERIAL_LIBRARY));
        assertTrue(merged.hasMaterials());
        assertFalse(selectFiles("a.obj").hasMaterials());
    }

    private static FileSelection<String> selectFiles(String names) {
        return new FileSelection<>(Stream.of(names.split(" "))
                .map(name -> new SelectedFile<>(name, 10, name))
                .toList());
    }
}
