package org.btlsim.scenarios.audit.folder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.scenarios.settings.KnownFile;

/** Files by a key, such as a module's name. A repository may serve several clusters, so the nearest ones are meant. */
final class Nearby {
    private record Slot(String key, String folder) {}

    private final Map<Slot, List<KnownFile>> files = new HashMap<>();

    /** The folders that a file lies in, innermost first. Each ends in a slash, but for the last, which is empty. */
    static List<String> foldersOf(String file) {
        List<String> folders = new ArrayList<>();
        for (int slash = file.lastIndexOf('/'); slash >= 0; slash = file.lastIndexOf('/', slash - 1)) {
            folders.add(file.substring(0, slash + 1));
        }
        folders.add("");
        return folders;
    }

    /** A path without each of its folders in turn, from the bare name to the whole. */
    static List<String> endsOf(String path) {
        return foldersOf(path).stream()
                .map(folder -> path.substring(folder.length()))
                .toList();
    }

    void add(String key, KnownFile file) {
        foldersOf(file.name()).forEach(folder -> add(key, file, folder));
    }

    /** To be found only from within that folder. */
    void add(String key, KnownFile file, String folder) {
        files.computeIfAbsent(new Slot(key, folder), slot -> new ArrayList<>()).add(file);
    }

    /** Those that share the longest path with a file. */
    List<KnownFile> find(String key, String from) {
        for (String folder : foldersOf(from)) {
            List<KnownFile> found = files.get(new Slot(key, folder));
            if (found != null) {
                return found;
            }
        }
        return List.of();
    }
}
