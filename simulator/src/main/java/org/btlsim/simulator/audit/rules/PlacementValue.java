package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** The argument of {@code --map-by}, {@code --rank-by} or {@code --bind-to}: a policy, and qualifiers after colons. */
final class PlacementValue {
    private static final String PARTS_OF_HOST = "hwthread core l1cache l2cache l3cache numa socket";
    private static final Pattern COMMA_AFTER_CORES = Pattern.compile("(?i)(:pe=\\d++),");

    private final String option;
    private final String text;
    private final boolean isPrrte;
    private final boolean lacksSocket;
    private final List<String> parts;

    private PlacementValue(String option, String text, Release release) {
        this.option = option;
        this.text = text;
        this.isPrrte = release.has(SettingsTrait.PRRTE_LAUNCHER);
        this.lacksSocket = release.has(SettingsTrait.PATTERN_LACKS_SOCKET);
        this.parts = List.of(text.toLowerCase(Locale.ROOT).split(":", -1));
    }

    /** Empty for any other option. */
    static Optional<PlacementValue> of(String option, String text, Release release) {
        return option.equals("map-by") || option.equals("rank-by") || option.equals("bind-to")
                ? Optional.of(new PlacementValue(option, text, release))
                : Optional.empty();
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", 0));
    }

    private List<String> policies() {
        String objects = PARTS_OF_HOST + (isPrrte ? " package" : " board");
        return words(
                switch (option) {
                    case "map-by" -> "slot node " + objects + " seq ppr" + (isPrrte ? " rankfile pe-list" : " dist");
                    case "rank-by" -> "slot node " + (isPrrte ? "fill span" : objects);
                    default -> "none " + objects + (isPrrte ? "" : " cpu-list cpulist");
                });
    }

    private List<String> qualifiers() {
        return switch (option) {
            case "map-by" ->
                words("pe span oversubscribe nooversubscribe nolocal hwtcpus corecpus inherit noinherit file ordered");
            case "rank-by" -> List.of();
            default -> words("overload-allowed no-overload if-supported limit");
        };
    }

    private boolean isPattern() {
        return option.equals("map-by") && parts.get(0).equals("ppr");
    }

    /** The position of the part that names a policy or, in {@code ppr:N:object}, the object. */
    private int policyAt() {
        return isPattern() ? 2 : 0;
    }

    boolean isAccepted() {
        return hasKnownPolicy() && hasKnownQualifiers();
    }

    private boolean hasKnownPolicy() {
        if (policyAt() >= parts.size()) {
            return false;
        }
        String typed = parts.get(policyAt());
        if (isPattern()) {
            // ORTE ends the object at a comma.
            String object = isPrrte ? typed : typed.split(",", -1)[0];
            return (object.equals("socket") || object.equals("skt"))
                    ? !lacksSocket
                    : policies().stream().anyMatch(policy -> policy.startsWith(object));
        } else if (isPrrte) {
            return isNear(typed, policies());
        }
        return typed.isEmpty()
                || policies().stream()
                        .anyMatch(policy -> option.equals("bind-to") ? policy.equals(typed) : policy.startsWith(typed));
    }

    /** ORTE's own are not judged, as it lets many a wrong one pass. */
    private boolean hasKnownQualifiers() {
        return !isPrrte
                || (!COMMA_AFTER_CORES.matcher(text).find()
                        && parts.stream()
                                .skip(policyAt() + 1L)
                                .allMatch(part -> part.isEmpty() || isNear(part, qualifiers())));
    }

    /** PRRTE compares two words as far as the shorter goes, and leaves out what follows an equals sign. */
    private static boolean isNear(String typed, List<String> known) {
        String word = typed.split("=", -1)[0];
        return known.stream().anyMatch(name -> name.startsWith(word) || word.startsWith(name));
    }

    /** What the release takes, as the object of a sentence. */
    String choices() {
        if (hasKnownPolicy()) {
            return qualifiers().isEmpty()
                    ? "no qualifier"
                    : "qualifiers from " + String.join(", ", qualifiers()) + ", each after a colon";
        }
        return isPattern()
                ? "a pattern such as ppr:2:node or ppr:1:" + (isPrrte ? "package" : "socket")
                : "one of " + String.join(", ", policies());
    }

    /** Another spelling of the very same placement. */
    Optional<String> synonym() {
        return Stream.of(
                        isPrrte ? COMMA_AFTER_CORES.matcher(text).replaceAll("$1:") : text.replace("package", "socket"),
                        lacksSocket && isPattern() ? text.replace("socket", "package") : text,
                        text.replace("oversubscribe-allowed", "overload-allowed"))
                .filter(other -> !other.equals(text))
                .findFirst();
    }

    /** What comes closest. PRRTE's fill numbers the ranks of one object after another, and its span one of each in turn. */
    Optional<String> nearest() {
        String typed = parts.get(0);
        if (isPrrte
                && option.equals("rank-by")
                && words(PARTS_OF_HOST + " board package").contains(typed)) {
            boolean fills = parts.contains("fill") || typed.equals("core") || typed.equals("hwthread");
            return Optional.of(fills ? "fill" : "span");
        } else if (hasKnownPolicy() || isPattern()) {
            return Optional.empty();
        }
        String rest = text.contains(":") ? text.substring(text.indexOf(':')) : "";
        return typed.equals("board") && option.equals("bind-to")
                ? Optional.of("none")
                : Spelling.nearest(typed, policies()).map(policy -> policy + rest);
    }
}
