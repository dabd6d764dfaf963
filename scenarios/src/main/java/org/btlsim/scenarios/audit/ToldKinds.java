package org.btlsim.scenarios.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** What {@code --kind} says of the files. */
public final class ToldKinds {
    public static final ToldKinds NONE = new ToldKinds(List.of(), List.of());

    static final String SCENARIO = "scenario";
    static final String HARDWARE = "hardware";

    private final Map<String, String> words = new HashMap<>();

    /** Each kind is {@code FILE=KIND}, or a bare {@code KIND} for all other files. */
    public ToldKinds(List<String> kinds, Collection<String> files) {
        List<String> known = new ArrayList<>(FileKind.words());
        known.addAll(List.of(SCENARIO, HARDWARE));
        for (String kind : kinds) {
            int equals = kind.lastIndexOf('=');
            String name = kind.substring(0, Math.max(0, equals));
            String word = kind.substring(equals + 1);
            if (!known.contains(word)) {
                throw new BadInputException(
                        Place.of("--kind"),
                        Spelling.quote(word) + " is not a kind of file",
                        Spelling.didYouMean(word, known));
            } else if (!name.isEmpty() && !files.contains(name)) {
                throw new BadInputException(
                        Place.of("--kind"), Spelling.quote(name) + " is not among the files", "name it as it is given");
            }
            words.put(name, word);
        }
    }

    /** Whether it speaks of that very file. */
    public boolean names(String file) {
        return words.containsKey(file);
    }

    @Nullable
    String wordFor(TextFile file) {
        return words.getOrDefault(file.name(), words.get(""));
    }

    /** As told, or else by the file's name and content. Empty for hardware, and for what is of no known kind. */
    public Optional<FileKind> kindOf(TextFile file) {
        String told = wordFor(file);
        return told == null
                ? FileKind.of(file)
                : Arrays.stream(FileKind.values())
                        .filter(kind -> kind.word().equals(told))
                        .findFirst();
    }
}
