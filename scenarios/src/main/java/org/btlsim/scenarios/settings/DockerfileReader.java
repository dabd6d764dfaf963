package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.NamedRelease;
import org.btlsim.scenarios.script.ShellParser;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.script.Word;

/** Reads a Dockerfile: {@code ENV} in both forms, {@code ARG}, and the commands that the image runs. */
final class DockerfileReader {
    private static final Pattern INSTRUCTION = Pattern.compile("\\s*+([A-Za-z]++)\\s++(?:--\\S++\\s++)*+");
    private static final Pattern STAGE = Pattern.compile("(?i)(\\S++)(?:\\s++as\\s++(\\S++))?");
    private static final Pattern NAME = Pattern.compile("([^\\s=]++)(=|\\s*+)");
    private static final Pattern PAIR = Pattern.compile("([^=]++)=");
    private static final Pattern JSON_STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern HERE_DOCUMENT = Pattern.compile("(?<!<)<<-?[\"']?(\\w++)");

    /** A here-document that has no command, and what follows on its line. */
    private static final Pattern BARE_DOCUMENT = Pattern.compile("(<<\\S++)([^\\n]*+)(\\n.*)", Pattern.DOTALL);

    private final FileReading reading;
    private final Map<String, Step> stages = new HashMap<>();
    private final List<Step> globalArguments = new ArrayList<>();
    private List<Step> steps = globalArguments;
    private List<Word> entrypoint = List.of();
    private List<Word> command = List.of();

    DockerfileReader(FileReading reading) {
        this.reading = reading;
    }

    /** The steps of the last stage, which is the image. */
    Step steps(LocatedText text) {
        for (LocatedText line : logicalLines(text.split("\n"))) {
            Matcher instruction = INSTRUCTION.matcher(line.toString());
            if (instruction.lookingAt()) {
                instruction(instruction.group(1).toUpperCase(Locale.ROOT), line.from(instruction.end()));
            }
        }
        steps.add(new Step.Command(
                Stream.concat(entrypoint.stream(), command.stream()).toList()));
        return new Step.Sequence(steps);
    }

    private static List<LocatedText> logicalLines(List<LocatedText> lines) {
        List<LocatedText> logical = new ArrayList<>();
        List<LocatedText> pieces = new ArrayList<>();
        List<String> texts = lines.stream().map(line -> line.toString().strip()).toList();
        Map<String, Integer> lastSeen = new HashMap<>();
        IntStream.range(0, texts.size()).forEach(i -> lastSeen.put(texts.get(i), i));
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).toString().stripTrailing();
            if (line.isEmpty() || line.stripLeading().startsWith("#")) {
                continue;
            }
            boolean goesOn = line.endsWith("\\");
            pieces.add(lines.get(i).slice(0, line.length() - (goesOn ? 1 : 0)));
            Matcher document = HERE_DOCUMENT.matcher(line);
            if (!goesOn && document.find() && lastSeen.getOrDefault(document.group(1), 0) > i) {
                int end = i + texts.subList(i, texts.size()).indexOf(document.group(1));
                pieces.add(LocatedText.implied("\n", lines.get(i).line()));
                pieces.add(LocatedText.join(lines.subList(i + 1, end + 1), "\n"));
                i = end;
            }
            if (!goesOn) {
                logical.add(LocatedText.join(pieces));
                pieces.clear();
            }
        }
        logical.add(LocatedText.join(pieces));
        return logical;
    }

    private void instruction(String name, LocatedText rest) {
        switch (name) {
            case "FROM" -> startStage(rest.toString());
            case "ENV" -> assign(rest, true);
            case "ARG" -> assign(rest, false);
            case "RUN" -> run(rest);
            case "COPY" -> copy(rest);
            case "ADD" -> steps.add(Step.Command.of(rest.line(), List.of("wget"), ShellParser.words(rest, reading)));
            case "ENTRYPOINT" -> entrypoint = commandOf(rest);
            case "CMD" -> command = commandOf(rest);
            default -> {}
        }
    }

    /** A bare here-document is the script itself, and the shell runs it with the image's variables. */
    private void run(LocatedText rest) {
        Matcher document = BARE_DOCUMENT.matcher(rest.toString());
        LocatedText script = document.matches() && document.group(2).isBlank() ? rest.group(document, 3) : rest;
        steps.add(new Step.Subshell(new Step.Command(commandOf(script))));
    }

    private void copy(LocatedText rest) {
        Matcher document = BARE_DOCUMENT.matcher(rest.toString());
        if (document.matches()) {
            run(LocatedText.join(List.of(
                    LocatedText.implied("cat ", rest.line()),
                    rest.group(document, 1),
                    LocatedText.implied(" >", rest.line()),
                    rest.from(document.start(2)))));
        }
    }

    private void startStage(String from) {
        Matcher stage = STAGE.matcher(from);
        if (stage.lookingAt()) {
            Step base = stages.getOrDefault(stage.group(1), new Step.Sequence(globalArguments));
            steps = new ArrayList<>(List.of(base));
            NamedRelease.inPath(stage.group(1)).ifPresent(reading::builds);
            if (stage.group(2) != null) {
                stages.put(stage.group(2), new Step.Sequence(steps));
            }
        }
    }

    private void assign(LocatedText rest, boolean exports) {
        Matcher name = NAME.matcher(rest.toString());
        if (!name.lookingAt()) {
            return;
        }
        if (name.group(2).equals("=")) {
            for (Word word : ShellParser.words(rest, reading)) {
                word.asAssignment(PAIR)
                        .ifPresent(pair -> steps.add(new Step.Assign(pair.name(), pair.value(), exports)));
            }
        } else if (exports) {
            steps.add(new Step.Assign(
                    rest.slice(0, name.end(1)), ShellParser.word(rest.from(name.end()), reading), true));
        }
    }

    /** A JSON array is the arguments themselves; anything else goes to a shell. */
    private static List<Word> commandOf(LocatedText rest) {
        if (!rest.toString().matches("(?s)\\[\\s*+[\"\\]].*")) {
            return Stream.of(LocatedText.implied("sh", rest.line()), LocatedText.implied("-c", rest.line()), rest)
                    .map(Word::of)
                    .toList();
        }
        return JSON_STRING
                .matcher(rest.toString())
                .results()
                .map(string ->
                        Word.of(rest.slice(string.start() + 1, string.end() - 1).unescaped()))
                .toList();
    }
}
