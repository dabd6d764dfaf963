package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Fact;

/** Finds whatever looks like a setting in a text of any kind, comments aside. It is the net under all the readers. */
final class SettingMentions {
    /** Other frameworks' bare names are common words, or rare. */
    private static final String FRAMEWORKS =
            "btl|bml|pml|mtl|osc|coll|oob|plm|ras|rmaps|io|fs|smsc|spml|ess|pmix|routed|mpool|opal|orte|mpi|hwloc"
                    + "|shmem|gds|psec|accelerator|vprotocol|topo|fbtl|fcoll|sharedfp|scoll|memheap|sshmem|patcher|rcache|odls";

    /** With any dashes that a word processor makes of two, and as a list's items too. */
    private static final Pattern OPTION =
            Pattern.compile("(?<![\\w-])(?:[-\\u2010-\\u2015\\u2212]{1,2}(?i:(?:g|o|prte|pmix)?mca)|mca)"
                    + "(?:[\\h\\v=,\"'\\\\]|- ){1,200}+([A-Za-z][A-Za-z0-9]*+_\\w*+|(?:" + FRAMEWORKS
                    + ")\\b|(?<=-mca )\\$\\{?\\w++}?)");

    private static final Pattern VARIABLE = Pattern.compile(
            "(?:(?<![A-Za-z0-9])|(?<=\\s-[A-Za-z]))((?i:(?:OMPI?|OPEN_?MPI|MPI)_MCA_)|OMPI_(?=(?:btl|pml)[=_])|PRTE_MCA_|PMIX_MCA_|(?<![_-])(?:APPTAINERENV_|SINGULARITYENV_)?(?:MPI_)?UCX_)\\w*+");

    /** As a parameter file has it. A shell would refuse the blanks, and a long name is hardly a script's own. */
    private static final Pattern FILE_LINE = Pattern.compile(
            "(?<![\\w$.{-])((?:(?:btl|pml|mtl|osc|coll|oob|orte|opal|plm|rmaps|smsc)_[a-z0-9]++|(?:hwloc|mca|ras)_base"
                    + "|mpi_(?:leave|yield|warn|preconnect))_\\w++(?=\\h*+[=:][^=])|(?:btl|pml|mtl|osc)(?=\\h++=[^=])"
                    + "|(?<=[\"']|echo )(?:btl|pml|mtl|osc)(?==))");

    private static final String[] FILE_LINE_STARTS =
            "btl pml mtl osc coll oob orte opal plm_ rmaps_ smsc_ hwloc_ mca_base ras_base mpi_".split(" ", 0);

    private static final Pattern LIST_ITEM = Pattern.compile("(?<![\\w\\s\"'])(\\w++)=");
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{?(\\w++)");
    private static final Pattern HAS_VALUE = Pattern.compile("[\"'\\])]{0,2}+\\h*+(?:[+:?]?=(?!=)|[:,]\\h*+[\"'\\w^])");
    private static final Pattern IS_ASSIGNED =
            Pattern.compile("(?:setenv|pushenv|ENV|name\"?:|-g?env|set -\\w++|pend[-_]path(?: -d .)?)[\\h(\"']*+$");
    private static final Pattern IS_ONLY_NAMED = Pattern.compile(
            "(?:\\$[{(]?[#!?]?|(?:getenv|env|environ|get)[(\\[][\"']?|\\b(?:unset|unsetenv|grep|printenv)\\b[^=;|&]*|(?:-[xuev]|--env|--export)[\\h=]++[\"']?(?:[\\w=]++,)*+)$");
    private static final Pattern IS_EXPORTED = Pattern.compile("\\bexport\\h++(?:[A-Z]\\w*+\\h++)*+$");
    private static final Pattern ENDS_NAMES = Pattern.compile("\\h*+(?:$|[\\n;&|#\\\\]|[A-Z]\\w*_)");
    private static final Pattern DIRECTIVE = Pattern.compile("#(?:SBATCH|PBS|BSUB|\\$)\\h");

    /** How much of a line before a name is looked at. */
    private static final int CONTEXT = 200;

    /** How a name is written. */
    enum Form {
        VARIABLE,
        OPTION,
        RUNTIME_OPTION,
        FILE_LINE
    }

    /**
     * A name in the text.
     *
     * @param isWhole false if a placeholder or a wildcard completes it
     */
    record Mention(LocatedText written, Form form, boolean isWhole) {
        /** As a setting has it. */
        String name() {
            String text = written.toString();
            return form == Form.VARIABLE ? Namespace.of(text).nameOf(text) : text;
        }
    }

    private final String text;
    private final boolean isLua;
    private final List<Mention> found = new ArrayList<>();
    private final BitSet comments = new BitSet();
    private final LocatedText source;

    private SettingMentions(String text, boolean isLua) {
        this.text = text;
        this.isLua = isLua;
        this.source = LocatedText.of(text, 1);
    }

    static List<Mention> in(TextFile file, boolean isLua) {
        SettingMentions mentions = new SettingMentions(file.text(), isLua);
        mentions.markComments();
        mentions.search();
        return mentions.found;
    }

    /** The mentions that are neither among a file's settings nor accounted for in some other way. */
    static List<Fact> unread(Script found, FileReading reading, boolean isLua) {
        Map<Integer, TreeSet<String>> read = new HashMap<>();
        Set<String> lists = new HashSet<>();
        found.allEntries().forEach(entry -> {
            read.computeIfAbsent(entry.place().line(), line -> new TreeSet<>()).add(entry.name());
            if (EnvList.is(entry.setting())) {
                lists.add(entry.text());
            }
        });
        // A list may be put together over several lines.
        Set<String> listed = lists.stream()
                .flatMap(list -> LIST_ITEM.matcher(list).results())
                .map(item -> item.group(1))
                .collect(Collectors.toSet());
        reading.facts().forEach(fact -> {
            if (fact instanceof Fact.BrokenLine broken && broken.name() != null) {
                read.computeIfAbsent(broken.place().line(), line -> new TreeSet<>())
                        .add(broken.name());
            }
        });
        List<Fact> unread = new ArrayList<>();
        for (Mention mention : in(reading.file(), isLua)) {
            int line = mention.written().line();
            // A variable may complete the name, so the setting's may be longer.
            String nearest = read.getOrDefault(line, new TreeSet<>()).ceiling(mention.name());
            boolean isRead = nearest != null
                    && (mention.isWhole()
                            ? nearest.split("[^\\w]", 2)[0].equals(mention.name())
                            : mention.name().startsWith("$") || nearest.startsWith(mention.name()));
            if (!reading.isAccounted(line)
                    && !isRead
                    && !listed.contains(mention.written().toString())) {
                unread.add(new Fact.Unread(reading.place(line), mention.name()));
            }
        }
        return unread;
    }

    /** Quotes are followed within a line only, since a stray one must not hide the rest of the file. */
    private void markComments() {
        char quote = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\n' || next == quote) {
                quote = 0;
            } else if (quote == 0 && (next == '"' || next == '\'')) {
                quote = next;
            } else if (quote == 0 && startsComment(i)) {
                int end = text.indexOf('\n', i) < 0 ? text.length() : text.indexOf('\n', i);
                comments.set(i, end);
                i = end - 1;
            }
        }
    }

    private boolean startsComment(int at) {
        if (isLua) {
            return text.startsWith("--", at);
        }
        boolean isMark = text.charAt(at) == '#' || text.startsWith("// ", at);
        boolean startsWord = isMark && (at == 0 || " \t\n;".indexOf(text.charAt(at - 1)) >= 0);
        return startsWord && !((at == 0 || text.charAt(at - 1) == '\n') && follows(DIRECTIVE, at));
    }

    private void search() {
        matches(OPTION, "--prte".length(), "mca", "MCA")
                .forEach(option ->
                        add(option, 1, option.group().matches("(?s)\\W*+p.*") ? Form.RUNTIME_OPTION : Form.OPTION));
        matches(VARIABLE, "SINGULARITYENV_MPI_".length(), "mca_", "MCA_", "UCX_", "OMPI_btl", "OMPI_pml").stream()
                .filter(this::isSet)
                .forEach(variable -> add(variable, 0, Form.VARIABLE));
        List<MatchResult> names = matches(FILE_LINE, 0, FILE_LINE_STARTS);
        if (!names.isEmpty()) {
            Set<String> ownVariables = REFERENCE
                    .matcher(text)
                    .results()
                    .map(reference -> reference.group(1))
                    .collect(Collectors.toSet());
            names.stream()
                    .filter(name -> !ownVariables.contains(name.group(1)))
                    .forEach(name -> add(name, 1, Form.FILE_LINE));
        }
    }

    /** Those that start at one of some words or shortly before, and after no letter. To try everywhere is far slower. */
    private List<MatchResult> matches(Pattern pattern, int lead, String... words) {
        BitSet starts = new BitSet();
        for (String word : words) {
            for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
                starts.set(Math.max(0, at - lead), at + 1);
            }
        }
        List<MatchResult> matches = new ArrayList<>();
        Matcher matcher = pattern.matcher(text).useTransparentBounds(true);
        int at = starts.nextSetBit(0);
        while (at >= 0) {
            // A value may be attached to an option of one letter, as in jsrun's -EOMPI_MCA_name=value.
            boolean isInWord = at > 0
                    && Character.isLetter(text.charAt(at - 1))
                    && text.charAt(at - 1) < 128
                    && !text.startsWith(" -", at - 3);
            boolean isFound = !isInWord && matcher.region(at, text.length()).lookingAt();
            if (isFound) {
                matches.add(matcher.toMatchResult());
            }
            at = starts.nextSetBit(isFound ? matcher.end() : at + 1);
        }
        return matches;
    }

    /** To read a variable, pass it on or unset it is to set nothing. UCX's prefix is common, so it needs a value. */
    private boolean isSet(MatchResult variable) {
        Namespace owner = Namespace.of(variable.group() + (variable.group().endsWith("MCA_") ? "x" : ""));
        String context = text.substring(Math.max(0, variable.start() - CONTEXT), variable.start());
        String before = context.substring(context.lastIndexOf('\n') + 1);
        if (owner == Namespace.OTHER && variable.group(1).endsWith("UCX_")) {
            return false;
        } else if (before.endsWith("$") || before.endsWith("${")) {
            return text.startsWith(":=", variable.end());
        } else if (follows(HAS_VALUE, variable.end()) && text.charAt(variable.end()) != ',') {
            return !before.contains("grep ");
        } else if (IS_ONLY_NAMED.matcher(before).find()
                || (IS_EXPORTED.matcher(before).find() && follows(ENDS_NAMES, variable.end()))) {
            return false;
        }
        return owner != Namespace.UCX
                || IS_ASSIGNED.matcher(before).find()
                || before.strip().endsWith("export");
    }

    private boolean follows(Pattern pattern, int at) {
        return pattern.matcher(text).region(at, text.length()).lookingAt();
    }

    private void add(MatchResult match, int group, Form form) {
        int end = match.end(group);
        boolean isWhole = text.charAt(match.start(group)) != '$'
                && text.charAt(end - 1) != '_'
                && (end == text.length() || "{$%<*[@".indexOf(text.charAt(end)) < 0);
        if (!comments.get(match.start())) {
            found.add(new Mention(source.group(match, group), form, isWhole));
        }
    }
}
