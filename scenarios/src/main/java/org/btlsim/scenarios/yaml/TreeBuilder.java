package org.btlsim.scenarios.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/**
 * Builds nodes from the parser's events, within limits. The library's own composer has no limit on depth, keeps
 * repeated keys, and holds on to the source around every node, which a large cluster cannot afford.
 */
final class TreeBuilder {
    static final int DEEPEST = 32;
    static final int MOST_VALUES = 1_500_000;

    /** Of anchors in a file, and of keys in a mapping. */
    static final int MOST_NAMES = 100_000;

    private static final String MERGE_KEY = "<<";
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final int MOST_SHARED_TEXTS = 10_000;

    private final TextFile file;
    private final Events events;
    private final Map<String, Node> anchors = new HashMap<>();
    private final Map<String, String> sharedTexts = new HashMap<>();
    private int values;

    private TreeBuilder(TextFile file) {
        this.file = file;
        this.events = new Events(file);
    }

    /** The file's one document. Empty ones, as a trailing {@code ---} makes, do not count. */
    static Node build(TextFile file) {
        return new TreeBuilder(file).document();
    }

    private Node document() {
        Node root = new Node.Absent(1);
        for (Event event = events.next(); event.getEventId() != Event.ID.StreamEnd; event = events.next()) {
            if (event instanceof NodeEvent) {
                Node next = node(event, 0);
                if (root instanceof Node.Absent) {
                    root = next;
                } else if (!(next instanceof Node.Absent)) {
                    throw events.refuse(event, "a second document starts here", "keep one scenario in each file");
                }
            }
        }
        if (root instanceof Node.Absent) {
            throw new BadInputException(
                    file.place(), "the file holds only comments", "describe the cluster under rails or hosts");
        }
        return root;
    }

    private Node node(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return target(alias);
        }
        if (depth > DEEPEST) {
            throw events.refuse(event, "nesting is past the limit of " + DEEPEST + " levels", "check the brackets");
        }
        Node node = switch (event.getEventId()) {
            case SequenceStart -> sequence(event, depth);
            case MappingStart -> mapping(event, depth);
            default -> scalar((ScalarEvent) event);
        };
        count(event instanceof ScalarEvent ? node.weight() : 1, event);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), node));
        if (anchors.size() > MOST_NAMES) {
            throw events.refuse(
                    event, "the file is past the limit of " + Numbers.grouped(MOST_NAMES) + " anchors", "define fewer");
        }
        return node;
    }

    private Node target(AliasEvent alias) {
        String name = alias.getAlias().getValue();
        Node target = anchors.get(name);
        if (target == null) {
            throw events.refuse(
                    alias,
                    "the alias " + Spelling.quote("*" + name) + " has no complete anchor before it",
                    "define the anchor first, or quote a text that starts with *");
        }
        count(target.weight(), alias);
        return target;
    }

    private void count(int more, Event event) {
        values += more;
        if (values > MOST_VALUES) {
            throw events.refuse(
                    event,
                    "the file is past the limit of " + Numbers.grouped(MOST_VALUES) + " values, aliases expanded",
                    "describe like hosts once, with a list such as node[001-512]");
        }
    }

    private Node scalar(ScalarEvent event) {
        int line = Events.line(event);
        if (event.getTag().isPresent() && !event.getTag().get().startsWith("tag:yaml.org")) {
            throw events.refuse(event, "YAML takes a leading ! for a tag", "put the value in quotes");
        }
        return event.isPlain() && NULLS.contains(event.getValue())
                ? new Node.Absent(line)
                : new Node.Scalar(shared(event.getValue()), line);
    }

    /** Keys, BTLs and rates come back for every host; one copy of each is enough. */
    private String shared(String text) {
        return sharedTexts.size() < MOST_SHARED_TEXTS
                ? Objects.requireNonNullElse(sharedTexts.putIfAbsent(text, text), text)
                : sharedTexts.getOrDefault(text, text);
    }

    private Node sequence(Event start, int depth) {
        int before = values;
        List<Node> items = new ArrayList<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.SequenceEnd; event = events.next()) {
            items.add(node(event, depth + 1));
        }
        return new Node.Sequence(List.copyOf(items), Events.line(start), values - before + 1);
    }

    private Node mapping(Event start, int depth) {
        int before = values;
        Map<String, Field> entries = new LinkedHashMap<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.MappingEnd; event = events.next()) {
            if (!(event instanceof ScalarEvent scalar)) {
                throw events.refuse(event, "a key must be plain text", "write name: value, and quote any brackets");
            }
            String key = shared(scalar.getValue());
            Field earlier = entries.get(key);
            if (earlier != null) {
                throw events.refuse(
                        event,
                        "the key " + Spelling.quote(key) + " is repeated from line " + earlier.line(),
                        "keep one of them; each item of a list starts with a dash");
            }
            if (entries.size() == MOST_NAMES) {
                throw events.refuse(
                        event, "a mapping is past the limit of " + Numbers.grouped(MOST_NAMES) + " keys", "give fewer");
            }
            entries.put(key, new Field(key, node(events.next(), depth + 1), file, Events.line(event)));
        }
        Field merge = entries.remove(MERGE_KEY);
        if (merge != null) {
            merge(merge.node(), entries, start);
        }
        return new Node.Mapping(List.copyOf(entries.values()), Events.line(start), values - before + 1);
    }

    /** YAML's merge key: a mapping's own keys win, then those of the earlier source. */
    private void merge(Node sources, Map<String, Field> entries, Event start) {
        for (Node source : sources instanceof Node.Sequence sequence ? sequence.items() : List.of(sources)) {
            if (!(source instanceof Node.Mapping mapping)) {
                throw events.refuse(start, "<< can merge only keys and values", "give it an alias of a rail or a host");
            }
            mapping.entries().forEach(entry -> entries.putIfAbsent(entry.label(), entry));
        }
    }
}
