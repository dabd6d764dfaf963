package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.script.Allocation;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.NamedRelease;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.script.Word;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Reads the containers of a Kubernetes manifest: each one's {@code env}, {@code command} and {@code args};
 * and the scripts and parameter files that a ConfigMap holds. */
final class MpiJobReader {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\((\\w++)\\)");
    private static final LoadSettings SETTINGS = LoadSettings.builder().build();
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("\u00a0");
    private static final int DEEPEST = 64;

    private final TextFile file;
    private final FileReading reading;
    private final LocatedText source;

    /** Where each line starts in the source, which a template has changed. */
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

    /** An alias may lead to a node again, or back to its own anchor. */
    private final Set<Node> visited = Collections.newSetFromMap(new IdentityHashMap<>());

    private final List<Step> workers = new ArrayList<>();
    private final List<Step> launchers = new ArrayList<>();

    MpiJobReader(LocatedText text, FileReading reading) {
        this.file = reading.file();
        this.reading = reading;
        // A placeholder on a line of its own stands for more YAML.
        List<LocatedText> lines = text.replaced(NO_BREAK_SPACE, " ").split("\n").stream()
                .filter(line -> !line.strip().isBlind())
                .toList();
        lines.forEach(line -> lineStarts.add(lineStarts.get(lineStarts.size() - 1) + line.length() + 1));
        this.source = LocatedText.join(lines, "\n");
    }

    /** The launcher comes last, so that its launch gives the final values. */
    Step steps() {
        try {
            refuseIfTooDeep();
            new Compose(SETTINGS).composeAllFromString(source.toString()).forEach(node -> search(node, launchers));
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark()
                    .map(mark -> source.lineAt(Math.min(startOf(mark.getLine()), source.length() - 1)))
                    .orElse(0);
            notYaml(line, e.getProblem());
        } catch (YamlEngineException | IllegalArgumentException e) {
            notYaml(0, e.getMessage());
        }
        return new Step.Sequence(
                Stream.concat(workers.stream(), launchers.stream()).toList());
    }

    private void notYaml(int line, @Nullable String why) {
        if (!file.raw().contains("{{") && !file.raw().contains("{%") && source.isKnown()) {
            throw new BadInputException(
                    file.place(line), "this is not valid YAML (" + why + ")", "check the indentation");
        }
        reading.unresolved(line, "The YAML that this template makes");
    }

    /** The composer recurses without a limit. */
    private void refuseIfTooDeep() {
        int depth = 0;
        for (Event event : new Parse(SETTINGS).parseString(source.toString())) {
            depth += event instanceof CollectionStartEvent ? 1 : 0;
            depth -= event instanceof CollectionEndEvent ? 1 : 0;
            if (depth > DEEPEST) {
                throw new BadInputException(
                        file.place(), "nesting is past the limit of " + DEEPEST + " levels", "check the brackets");
            }
        }
    }

    private void search(Node node, List<Step> found) {
        if (!visited.add(node)) {
            return;
        }
        items(node).forEach(item -> search(item, found));
        for (NodeTuple field : fields(node)) {
            String key = textOf(field.getKeyNode());
            if (key.equals("mpiReplicaSpecs")) {
                found.add(allocation(node, field.getValueNode()));
            }
            if (key.equals("data")) {
                files(field.getValueNode());
            } else if (key.equals("containers") || key.equals("initContainers")) {
                List<Step> own = key.equals("containers") ? found : workers;
                items(field.getValueNode()).forEach(container -> own.add(container(container)));
            } else {
                search(field.getValueNode(), key.equals("Worker") ? workers : found);
            }
        }
    }

    private static Step allocation(Node job, Node replicas) {
        int workers = field(replicas, "Worker")
                .flatMap(worker -> count(worker, "replicas"))
                .orElse(0);
        int slots = count(job, "slotsPerWorker").orElse(1);
        return new Step.Allocate(new Allocation(workers, 0, slots));
    }

    /** Each is followed as if a script had written it. */
    private void files(Node data) {
        for (NodeTuple entry : fields(data)) {
            workers.add(Step.Command.writing(located(entry.getKeyNode()), located(entry.getValueNode())));
        }
    }

    private Step container(Node container) {
        List<Step> steps = new ArrayList<>();
        field(container, "image")
                .flatMap(image -> NamedRelease.inPath(textOf(image)))
                .ifPresent(reading::builds);
        for (Node variable : list(container, "env")) {
            field(variable, "name").map(this::located).ifPresent(name -> {
                Word absent = Word.of(
                        field(variable, "valueFrom").isPresent()
                                ? LocatedText.unknown("(valueFrom)", name.line())
                                : LocatedText.implied("", name.line()));
                steps.add(new Step.Assign(
                        name, field(variable, "value").map(this::word).orElse(absent), true));
            });
        }
        List<Node> command = new ArrayList<>(list(container, "command"));
        command.addAll(list(container, "args"));
        steps.add(new Step.Command(command.stream().map(this::word).toList()));
        return new Step.Subshell(new Step.Image(new Step.Sequence(steps)));
    }

    /** Kubernetes itself expands {@code $(NAME)}. */
    private Word word(Node node) {
        LocatedText text = located(node);
        return Word.of(text, REFERENCE, found -> Word.Reference.to(found.group(1), text.lineAt(found.start())));
    }

    /** Folding loses a scalar's line breaks, so each character is looked up in the source again. */
    private LocatedText located(Node node) {
        int firstLine = node.getStartMark().orElseThrow().getLine();
        int lastLine = node.getEndMark().orElseThrow().getLine();
        boolean isBlock = node instanceof ScalarNode scalar
                && (scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED);
        int column = isBlock ? 0 : node.getStartMark().orElseThrow().getColumn();
        int from = startOf(firstLine + (isBlock ? 1 : 0)) + column;
        return source.locate(textOf(node), from, startOf(lastLine + 1));
    }

    private int startOf(int lineIndex) {
        return Math.min(source.length(), lineStarts.get(Math.min(lineIndex, lineStarts.size() - 1)));
    }

    private static String textOf(Node node) {
        return node instanceof ScalarNode scalar ? scalar.getValue() : "";
    }

    private static List<Node> items(Node node) {
        return node instanceof SequenceNode sequence ? sequence.getValue() : List.of();
    }

    private static List<NodeTuple> fields(Node node) {
        return node instanceof MappingNode mapping ? mapping.getValue() : List.of();
    }

    private static List<Node> list(Node node, String key) {
        return field(node, key).map(MpiJobReader::items).orElse(List.of());
    }

    private static Optional<Integer> count(Node node, String key) {
        return field(node, key).map(value -> Allocation.count(textOf(value)));
    }

    private static Optional<Node> field(Node node, String key) {
        return fields(node).stream()
                .filter(field -> textOf(field.getKeyNode()).equals(key))
                .map(NodeTuple::getValueNode)
                .findFirst();
    }
}
