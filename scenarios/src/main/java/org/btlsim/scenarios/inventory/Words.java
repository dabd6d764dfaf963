package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.Optional;

/** Picks values out of a line of words. */
final class Words {
    private Words() {}

    static List<String> of(String text) {
        return List.of(text.strip().split("\\s+", 0));
    }

    static Optional<String> after(String keyword, List<String> words) {
        int index = words.indexOf(keyword);
        return index < 0 || index + 1 == words.size() ? Optional.empty() : Optional.of(words.get(index + 1));
    }

    /** The whole numbers that the text starts with. */
    static List<Integer> numbers(String text) {
        return of(text).stream()
                .map(Words::number)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
    }

    static Optional<Integer> number(String text) {
        return text.matches("\\d{1,9}") ? Optional.of(Integer.parseInt(text)) : Optional.empty();
    }
}
