package org.btlsim.scenarios.settings;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;

/**
 * Renders a file as a template, in the manner of Jinja, Go or ERB. A placeholder becomes unknown text. Nothing tells
 * which conditions go together, so each is taken to hold in a rendering of its own.
 */
final class Template {
    private static final int MOST_RENDERINGS = 16;

    private static final String TAGS =
            "(?<![$])\\{#[\\s-](?s:.{0,2000}?)#}|\\{%(?s:.{1,500}?)%}|<%(?s:.{1,500}?)%>|\\$?\\{\\{.{1,300}?}}"
                    + "|(?<![\\w%])%\\{.{1,300}?}|\\$\\$\\{\\w{1,40}+}";

    /** What manuals, configure scripts and sed put in for a value. */
    private static final String STAND_INS =
            "|@\\[?[A-Za-z_]\\w{0,40}+[]@]|(?<![\\w$])__[A-Z]\\w{0,40}__\\b|%\\(\\w{1,40}+\\)[sd]"
                    + "|(?<![\\w$])%%?[A-Z_]{2,40}+%%?|(?<![<\\w])<[A-Za-z](?:[\\w ,.-]{0,40}\\w)?>";

    private static final Pattern MARKS = Pattern.compile(
            TAGS + STAND_INS + "|((?<![$%@])\\{[A-Za-z_][\\w.]{0,40}+}|(?<=[ =])\\{\\d}|(?<=mca \\w{1,60} )\\{})");

    /** The conditions of Mustache, and the lines with which Cheetah and Mako write theirs. */
    private static final Pattern OTHER_TAG =
            Pattern.compile("(?m)\\{\\{[#^/][\\w .]{1,80}+}}|^\\h*+(?:#|%\\h*+)(?:(?:el)?if\\h.*+|else:?$|end ?if$)");

    /** What envsubst and its kin fill in. */
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^}\\n]{1,80}+}|\\$\\w++");

    private static final Pattern CONTROL =
            Pattern.compile("(?s)(\\{%|<%(?!=)|\\{\\{|%\\{)[-+~]?\\s*+(else if|\\w*+)(.*)");
    private static final Pattern MATTERS = Pattern.compile("(?i)mca|ucx_|mpirun|mpiexec|srun|btl|pml");
    private static final Pattern GO_KEYWORD = Pattern.compile("if|else|else if|end|range|with|define|endif|for|endfor");

    private sealed interface Piece {}

    private record Text(LocatedText text) implements Piece {}

    /** An {@code if} with its alternatives. One that is inline makes only a part of a line. */
    private record Branching(List<Arm> arms, boolean isInline) implements Piece {}

    /** The condition of {@code else}, or of a loop's body, is empty. */
    private record Arm(String condition, List<Piece> body) {}

    private final LocatedText source;
    private final String text;
    private final boolean hasBraces;
    private final FileReading reading;
    private final Matcher mark;
    private int done;

    /** The tag that ended the last body: its first word, and the rest. */
    private String keyword = "";

    private String condition = "";
    private boolean isInline;

    private Template(LocatedText source, boolean hasBraces, FileReading reading) {
        this.source = source;
        this.text = source.toString();
        this.hasBraces = hasBraces;
        this.reading = reading;
        this.mark = MARKS.matcher(text);
    }

    /**
     * The renderings, of which a plain file has one.
     *
     * @param hasBraces whether {@code {name}} has a meaning in the file's own language; else it is Python's placeholder
     */
    static List<LocatedText> renderings(LocatedText source, boolean hasBraces, FileReading reading) {
        if (!mayHaveMarks(source.toString())) {
            return List.of(source);
        }
        Template template = new Template(source, hasBraces, reading);
        List<Piece> pieces = new ArrayList<>();
        do {
            pieces.addAll(template.body());
        } while (!template.keyword.isEmpty());
        // Those that matter come first, in case there are too many. The first of all is rendered last, for the final
        // values.
        Set<Set<String>> choices = new LinkedHashSet<>();
        collect(pieces, Set.of(), true, choices);
        collect(pieces, Set.of(), false, choices);
        Deque<LocatedText> renderings = new ArrayDeque<>();
        Stream.concat(choices.stream(), Stream.of(Set.<String>of())).forEach(holding -> {
            List<LocatedText> parts = new ArrayList<>();
            render(pieces, holding, parts);
            renderings.addFirst(LocatedText.join(parts));
        });
        return renderings.stream().distinct().toList();
    }

    /** For a file that is named as a template; in any other, such lines are comments. */
    static LocatedText inJinja(LocatedText text) {
        return text.replaced(OTHER_TAG, tag -> {
            String words = tag.toString()
                    .strip()
                    .replaceFirst("^\\{\\{/.*|^\\W++end.*", "endif")
                    .replaceFirst("^\\{\\{#", "if ")
                    .replaceFirst("^\\{\\{\\^", "if not ")
                    .replaceAll("[#%}:]", "");
            return LocatedText.implied("{% " + words + " %}", tag.line());
        });
    }

    /** For a template of a file whose own language has no variables. */
    static LocatedText withoutVariables(LocatedText text) {
        return text.replaced(VARIABLE, found -> LocatedText.unknown(found.toString(), found.line()));
    }

    /** Spares most files the search. */
    private static boolean mayHaveMarks(String text) {
        for (int i = text.indexOf('{'); i >= 0; i = text.indexOf('{', i + 1)) {
            if (i == 0 || text.charAt(i - 1) != '$') {
                return true;
            }
        }
        return Stream.of("<", "@", "%", "__", "$$").anyMatch(text::contains);
    }

    /** The pieces up to a tag that ends an arm, or to the end. */
    private List<Piece> body() {
        List<Piece> pieces = new ArrayList<>();
        while (mark.find()) {
            Matcher control = CONTROL.matcher(mark.group());
            boolean isControl = control.matches()
                    && (!control.group(1).endsWith("{")
                            || GO_KEYWORD.matcher(control.group(2)).matches());
            if (mark.group().startsWith("{#")) {
                reading.account(source.lineAt(mark.start()), source.lineAt(mark.end() - 1));
                pass(pieces);
            } else if (isControl) {
                pass(pieces);
                keyword = control.group(2);
                condition = keyword.replaceFirst("^(else |els|el)if", "if")
                        + control.group(3).replaceAll("[\\s%}>~-]", "");
                if (keyword.matches("el(se|if|sif|se if)|end(if|for)?")) {
                    return pieces;
                } else if (keyword.matches("if|unless|with|range|define|for")
                        || control.group(3).matches("(?s).*\\sdo\\b.*")) {
                    pieces.add(reading.nested(this::branching));
                }
            } else if (!hasBraces || mark.group(1) == null) {
                String name = mark.group().replaceAll("[^\\w.]++", " ").strip().split(" ", 2)[0];
                pieces.add(new Text(source.slice(done, mark.start())));
                pieces.add(new Text(LocatedText.unknown("‹" + name + "›", source.lineAt(mark.start()))));
                done = mark.end();
            }
        }
        pieces.add(new Text(source.from(done)));
        done = text.length();
        mark.region(done, done);
        keyword = "";
        return pieces;
    }

    /** Drops a tag, and its line too if it has that to itself. */
    private void pass(List<Piece> pieces) {
        int start = mark.start();
        int end = mark.end();
        while (start > done && " \t".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        while (end < text.length() && " \t\r".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        isInline = (start > 0 && text.charAt(start - 1) != '\n') || (end < text.length() && text.charAt(end) != '\n');
        pieces.add(new Text(source.slice(done, isInline ? mark.start() : start)));
        done = isInline ? mark.end() : Math.min(text.length(), end + 1);
    }

    private Branching branching() {
        Branching branching = new Branching(new ArrayList<>(), isInline);
        do {
            String own = keyword.matches("if|unless|with|el(if|sif|se if)") ? condition : "";
            branching.arms().add(new Arm(own, body()));
        } while (keyword.startsWith("el"));
        return branching;
    }

    /** For each arm, the conditions that lead to it. */
    private static void collect(List<Piece> pieces, Set<String> outer, boolean ifItMatters, Set<Set<String>> choices) {
        for (Piece piece : pieces) {
            for (Arm arm : piece instanceof Branching branching ? branching.arms() : List.<Arm>of()) {
                Set<String> holding = new HashSet<>(outer);
                if (!arm.condition().isEmpty()) {
                    holding.add(arm.condition());
                }
                if (!holding.isEmpty() && choices.size() < MOST_RENDERINGS - 1 && (!ifItMatters || matters(arm))) {
                    choices.add(holding);
                }
                collect(arm.body(), holding, ifItMatters, choices);
            }
        }
    }

    private static boolean matters(Arm arm) {
        return arm.body().stream()
                .anyMatch(piece -> piece instanceof Text plain
                        && MATTERS.matcher(plain.text().toString()).find());
    }

    private static void render(List<Piece> pieces, Set<String> holding, List<LocatedText> parts) {
        for (Piece piece : pieces) {
            if (piece instanceof Text plain) {
                parts.add(plain.text());
            } else if (piece instanceof Branching branching) {
                // Without any of its arms, a line might lack a value that every real rendering has.
                Optional<Arm> fallback =
                        Optional.of(branching.arms().get(0)).filter(arm -> branching.isInline() && !matters(arm));
                branching.arms().stream()
                        .filter(arm -> arm.condition().isEmpty() || holding.contains(arm.condition()))
                        .findFirst()
                        .or(() -> fallback)
                        .ifPresent(arm -> render(arm.body(), holding, parts));
            }
        }
    }

    private static void noticeArms(List<Script> renderings, FileReading reading) {
        List<Set<Place>> places = renderings.stream()
                .map(rendering -> rendering.allEntries().map(Entry::place).collect(Collectors.toSet()))
                .toList();
        for (Set<Place> own : places) {
            for (Set<Place> other : places) {
                if (!own.containsAll(other)) {
                    own.stream()
                            .filter(place -> !other.contains(place))
                            .forEach(place -> reading.notice(new Fact.TemplateArm(place)));
                }
            }
        }
    }

    /** What all renderings set stands. What only some set is judged with the launches of those, or by itself. */
    static Script merged(List<Script> renderings, FileReading reading) {
        if (renderings.size() == 1) {
            return renderings.get(0);
        }
        noticeArms(renderings, reading);
        Set<Entry> common = new LinkedHashSet<>(renderings.get(0).entries());
        renderings.forEach(rendering -> common.retainAll(new HashSet<>(rendering.entries())));
        Set<Launch> launches = new LinkedHashSet<>();
        for (Script rendering : renderings) {
            List<Entry> own = rendering.entries().stream()
                    .filter(entry -> !common.contains(entry))
                    .toList();
            for (Launch launch : rendering.launches().isEmpty() ? List.of(Launch.NONE) : rendering.launches()) {
                Stream<Entry> inherited = own.stream()
                        .filter(entry ->
                                !launch.unset().contains(entry.setting().variable()));
                Launch whole = launch.withEntries(
                        Stream.concat(inherited, launch.entries().stream()).toList());
                launches.remove(whole);
                launches.add(whole);
            }
        }
        launches.remove(Launch.NONE);
        return new Script(List.copyOf(common), List.copyOf(launches));
    }
}
