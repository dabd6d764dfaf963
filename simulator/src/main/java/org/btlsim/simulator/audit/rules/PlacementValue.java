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
    /** From the smallest to the largest, as PRRTE orders them whatever the hardware. */
    static final List<String> PARTS_OF_HOST = words("hwthread core l1cache l2cache l3cache numa package");

    /** ORTE has commas between qualifiers. PRRTE refuses one here, and elsewhere overlooks what follows it. */
    private static final Pattern REFUSED_COMMA = Pattern.compile("(?i)(:pe=\\d++|:overload-allowed|:if-supported),");

    private final String option;
    private final String text;
    private final Release release;
    private final boolean isDefault;
    private final boolean isPrrte;
    private final boolean lacksSocket;
    private final List<String> parts;

    private PlacementValue(String option, String text, Release release, boolean isDefault) {
        this.release = release;
        this.isDefault = isDefault;
        this.option = option;
        this.text = text;
        this.isPrrte = release.has(SettingsTrait.PRRTE_LAUNCHER);
        this.lacksSocket = release.has(SettingsTrait.PATTERN_LACKS_SOCKET);
        this.parts = List.of(text.toLowerCase(Locale.ROOT).split(":", -1));
    }

    /** Empty for any other option. */
    static Optional<PlacementValue> of(String option, String text, Release release) {
        return option.equals("map-by") || option.equals("rank-by") || option.equals("bind-to")
                ? Optional.of(new PlacementValue(option, text, release, false))
                : Optional.empty();
    }

    /** As the value of a parameter, in which PRRTE does not turn socket into package. */
    PlacementValue asDefault() {
        return new PlacementValue(option, text, release, true);
    }

    /** What it maps by or binds to, with package for socket. */
    String object() {
        return policyAt() < parts.size() ? parts.get(policyAt()).replace("socket", "package") : "";
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", 0));
    }

    private List<String> policies() {
        String objects = String.join(" ", PARTS_OF_HOST);
        objects = !isPrrte ? objects.replace("package", "socket board") : isDefault ? objects : objects + " socket";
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
                words("pe span oversubscribe nooversubscribe"
                        + (isPrrte ? " nolocal hwtcpus corecpus inherit noinherit file ordered" : ""));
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
            if (typed.equals("skt") || (isPrrte && typed.startsWith("socket"))) {
                return !lacksSocket;
            }
            return !typed.equals("slot")
                    && policies().stream()
                            .anyMatch(policy -> policy.startsWith(typed)
                                    || (isPrrte && !policy.equals("node") && typed.startsWith(policy)));
        } else if (isPrrte) {
            return !typed.startsWith("pe=") && isNear(typed, policies());
        }
        return typed.isEmpty()
                || policies().stream()
                        .anyMatch(policy -> option.equals("bind-to") ? policy.equals(typed) : policy.startsWith(typed));
    }

    /** ORTE's are judged only after a plain policy for mapping, as it lets many a wrong one pass elsewhere. */
    private boolean hasKnownQualifiers() {
        if (isPrrte) {
            return !REFUSED_COMMA.matcher(text).find()
                    && parts.stream()
                            .skip(policyAt() + 1L)
                            .allMatch(part -> part.isEmpty() || isNear(part, qualifiers()));
        } else if (!option.equals("map-by")
                || parts.size() == 1
                || List.of("", "ppr", "dist").contains(parts.get(0))) {
            return true;
        }
        return Stream.of(String.join(":", parts.subList(1, parts.size())).split(",", 0))
                .allMatch(
                        part -> part.startsWith("pe") || qualifiers().stream().anyMatch(name -> name.startsWith(part)));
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
                    : "qualifiers from " + String.join(", ", qualifiers())
                            + (isPrrte ? ", each after a colon" : ", with commas between them");
        }
        return isPattern()
                ? "a pattern such as ppr:2:node or ppr:1:" + (isPrrte ? "package" : "socket")
                : "one of " + String.join(", ", policies());
    }

    /** Another spelling of the very same placement. */
    Optional<String> synonym() {
        return Stream.of(
                        isPrrte ? REFUSED_COMMA.matcher(text).replaceAll("$1:") : text.replace("package", "socket"),
                        isPattern() ? text.replace(',', ':') : text,
                        (isPattern() ? lacksSocket : isPrrte && isDefault) ? text.replace("socket", "package") : text,
                        text.replace("oversubscribe-allowed", "overload-allowed"))
                .filter(other -> new PlacementValue(option, other, release, isDefault).isAccepted())
                .findFirst();
    }

    /** What comes closest. PRRTE's fill numbers the ranks of one part after another, and its span one of each in turn. */
    Optional<String> nearest(boolean mapsByPart) {
        String typed = parts.get(0);
        if (isPrrte && option.equals("rank-by") && (PARTS_OF_HOST.contains(object()) || typed.equals("board"))) {
            boolean fills = parts.contains("fill") || typed.equals("core") || typed.equals("hwthread");
            return Optional.of(!mapsByPart ? "slot" : fills ? "fill" : "span");
        } else if (hasKnownPolicy() || isPattern()) {
            return Optional.empty();
        }
        String rest = text.contains(":") ? text.substring(text.indexOf(':')) : "";
        return typed.equals("board") && option.equals("bind-to")
                ? Optional.of("none")
                : Spelling.nearest(typed, policies()).map(policy -> policy + rest);
    }
}
