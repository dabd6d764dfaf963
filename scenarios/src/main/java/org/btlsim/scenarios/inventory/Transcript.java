package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.text.PastedText;
import org.btlsim.scenarios.text.TextFile;
import org.jspecify.annotations.Nullable;

/** Splits a terminal session into the stanzas of each tool, and notes which host each came from. */
final class Transcript {
    private static final String HOST = "([A-Za-z][\\w-]{0,62}+)[\\w.-]*+";
    /** {@code [me@node01 ~]$}, {@code me@node01:~$}, {@code node01:~ #} or a bare {@code $}, and the command. */
    private static final Pattern PROMPT = Pattern.compile("(?:\\([\\w.-]++\\) )?(?:\\[?[\\w.-]++@" + HOST
            + "(?:[ :][^$#%<>]*+|]?)[$#%>]|" + HOST + ":[~/][^$#%<>]*+[$#%>]|[\\w.-]*+\\$)(?: ++(.*))?");

    private static final Pattern REMOTE = Pattern.compile("(?:sudo )?ssh (?:-[qtnx] )?(?:[\\w.-]++@)?" + HOST + " .*");
    /** How pdsh and clush mark each line. */
    private static final Pattern LABELLED = Pattern.compile(HOST + ":(?:\\s++(.*))?");

    /** ibnetdiscover prints about nine for each adapter. */
    private static final int MOST_LINES = 1_200_000;

    private final List<ToolReader> tools;
    private final Map<ToolReader, List<Stanza>> stanzas = new LinkedHashMap<>();
    private final List<TranscriptLine> orphans = new ArrayList<>();

    private Transcript(List<ToolReader> tools) {
        this.tools = tools;
    }

    static Transcript of(TextFile file, List<ToolReader> tools) {
        Transcript transcript = new Transcript(tools);
        String host = "";
        List<TranscriptLine> output = new ArrayList<>();
        int number = 0;
        for (String raw : file.lines(MOST_LINES)) {
            TranscriptLine line = new TranscriptLine(PastedText.plain(raw), file.place(++number));
            Optional<Matcher> prompt = line.match(PROMPT);
            if (prompt.isPresent()) {
                transcript.addOutput(host, output);
                host = hostOf(prompt.get());
                output = new ArrayList<>();
            } else if (!line.text().isEmpty()) {
                output.add(line);
            }
        }
        transcript.addOutput(host, output);
        transcript.stanzas.forEach((tool, found) -> found.removeIf(stanza -> !tool.owns(stanza)));
        transcript.stanzas.values().removeIf(List::isEmpty);
        return transcript;
    }

    static boolean isPrompt(String line) {
        return PROMPT.matcher(line).matches();
    }

    boolean isEmpty() {
        return stanzas.isEmpty();
    }

    void readInto(Inventory inventory) {
        orphans.forEach(line -> line.reportUnread(inventory));
        stanzas.forEach((tool, own) -> tool.read(own, inventory));
    }

    private static String hostOf(Matcher prompt) {
        Matcher remote = REMOTE.matcher(Objects.requireNonNullElse(prompt.group(3), ""));
        if (remote.matches()) {
            return remote.group(1);
        }
        return prompt.group(1) == null ? Objects.requireNonNullElse(prompt.group(2), "") : prompt.group(1);
    }

    /** Takes one command's output, which is that of many hosts if every line has a label. */
    private void addOutput(String host, List<TranscriptLine> output) {
        Map<String, List<TranscriptLine>> byHost = new LinkedHashMap<>();
        for (TranscriptLine line : output) {
            Matcher labelled = LABELLED.matcher(line.text());
            if (!labelled.matches() || toolOpening(line) != null) {
                addStanzas(host, output);
                return;
            }
            if (labelled.group(2) != null) {
                byHost.computeIfAbsent(labelled.group(1), name -> new ArrayList<>())
                        .add(new TranscriptLine(labelled.group(2), line.place()));
            }
        }
        byHost.forEach(this::addStanzas);
    }

    private void addStanzas(String host, List<TranscriptLine> output) {
        List<TranscriptLine> body = new ArrayList<>();
        ToolReader current = null;
        ToolReader awaitingLandmark = null;
        for (TranscriptLine line : output) {
            ToolReader opened = toolOpening(line);
            if (opened != null && current != null && opened.yieldsTo(current)) {
                opened = null;
            }
            ToolReader marked = toolWhere(tool -> tool.isLandmark(line.text()));
            if (opened != null) {
                body = new ArrayList<>();
                stanzas.computeIfAbsent(opened, first -> new ArrayList<>()).add(new Stanza(host, line, body));
                current = opened;
                awaitingLandmark = opened;
            } else if (marked == null || marked.equals(awaitingLandmark)) {
                body.add(line);
                awaitingLandmark = marked == null ? awaitingLandmark : null;
            } else {
                // What follows must not pass for part of the stanza above.
                body = new ArrayList<>();
                orphans.add(line);
            }
        }
    }

    private @Nullable ToolReader toolOpening(TranscriptLine line) {
        return toolWhere(tool -> tool.opens(line.text()));
    }

    private @Nullable ToolReader toolWhere(Predicate<ToolReader> test) {
        for (ToolReader tool : tools) {
            if (test.test(tool)) {
                return tool;
            }
        }
        return null;
    }
}
