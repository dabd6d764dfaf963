package org.btlsim.simulator.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the name that a user probably meant, and quotes their text in messages. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 80;

    private Spelling() {}

    /** The closest candidate, if few enough letters differ for it to be a slip. Case is ignored. */
    public static Optional<String> nearest(String typed, Iterable<String> candidates) {
        String lower = typed.toLowerCase(Locale.ROOT);
        // A name of one or two letters is within two edits of every other.
        int fewestEdits = Math.min(lower.length(), Math.max(2, lower.length() / 4) + 1);
        String nearest = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - lower.length()) < fewestEdits) {
                int edits = edits(lower, candidate.toLowerCase(Locale.ROOT));
                if (edits < fewestEdits) {
                    fewestEdits = edits;
                    nearest = candidate;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Whether a slip of at most two letters leads to one candidate, and every other is further off. */
    public static boolean isPlainSlip(String typed, Collection<String> candidates) {
        String lower = typed.toLowerCase(Locale.ROOT);
        int[] nearest = candidates.stream()
                .distinct()
                .filter(candidate -> Math.abs(candidate.length() - lower.length()) <= 2)
                .mapToInt(candidate -> edits(lower, candidate.toLowerCase(Locale.ROOT)))
                .sorted()
                .toArray();
        return nearest.length > 0 && nearest[0] <= 2 && (nearest.length == 1 || nearest[1] > nearest[0]);
    }

    /** A remedy that offers the nearest name, or else lists them all. */
    public static String didYouMean(String typed, Collection<String> known) {
        return didYouMean(typed, known, "use one of " + String.join(", ", known));
    }

    /** A remedy that offers the nearest name, if one is near. */
    public static String didYouMean(String typed, Iterable<String> known, String otherwise) {
        return nearest(typed, known).map(name -> "did you mean " + name + "?").orElse(otherwise);
    }

    /** The text in quotes, cut short if it would swamp the message. */
    public static String quote(String text) {
        boolean isLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return "\"" + (isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text) + "\"";
    }

    /** Levenshtein distance in which swapping two neighbours, the commonest slip, counts once. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    /** Of a shell's wildcards, only {@code *} and {@code ?}. */
    public static boolean matchesGlob(String glob, String name) {
        return name.matches(Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
    }
}
