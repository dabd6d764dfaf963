package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** What a script writes to parameter files and to other scripts, with here-documents or a line at a time. */
final class WrittenFiles {
    private static final Pattern FILE_LINE = Pattern.compile("\\s*+([\\w.-]++)\\s*+=(.*)");
    private static final Pattern NO_SCRIPT = Pattern.compile("/dev/.*|.*\\.(?:log|txt|md|out|err|lua|py|ya?ml)");
    private static final Pattern SCRIPT_LINE =
            Pattern.compile("(?m)^\\h*+(?:#!.{0,40}sh\\b|#SBATCH|#PBS|(?:export|setenv|mpirun|mpiexec|srun)\\h)");

    /**
     * Text that is sure to end up in a file together.
     *
     * @param branch the branch of the script that writes it; 0 for none
     * @param start the line that last emptied the file
     */
    private record Batch(String file, int branch, int start) {}

    private final FileReading reading;
    private final Map<Batch, Set<LocatedText>> batches = new LinkedHashMap<>();
    private final Map<String, Integer> starts = new HashMap<>();

    WrittenFiles(FileReading reading) {
        this.reading = reading;
    }

    void write(LocatedText file, boolean appends, @Nullable LocatedText text, int branch) {
        String name = file.toString();
        if (!appends) {
            starts.put(name, file.line());
        }
        if (text != null) {
            batches.computeIfAbsent(
                            new Batch(name, branch, starts.getOrDefault(name, 0)), batch -> new LinkedHashSet<>())
                    .add(text);
        } else if (layerOf(name).isPresent()) {
            reading.unresolved(file.line(), "What this writes to " + file);
        }
    }

    private static Optional<Layer> layerOf(String file) {
        return isUcxFile(file) ? Optional.of(Layer.SITE_FILE) : Layer.ofFile(file);
    }

    private static boolean isUcxFile(String file) {
        return Launch.baseName(file).equals("ucx.conf") && !file.contains("ld.so.conf");
    }

    /** The first parameter file of each kind holds for every launch. All else is judged by itself. */
    Script close() {
        List<Entry> standing = new ArrayList<>();
        List<Launch> launches = new ArrayList<>();
        Set<String> kinds = new HashSet<>();
        batches.forEach((batch, pieces) -> {
            LocatedText text = LocatedText.join(List.copyOf(pieces), "\n");
            Optional<Layer> layer = layerOf(batch.file());
            Script found = layer.map(known -> Script.of(settings(batch.file(), known, text)))
                    .orElseGet(() -> script(batch.file(), text));
            if (layer.isPresent() && batch.branch() == 0 && kinds.add(Launch.baseName(batch.file()))) {
                standing.addAll(found.entries());
            } else if (!found.entries().isEmpty()) {
                launches.add(Launch.NONE.withEntries(found.entries()));
            }
            launches.addAll(found.launches());
        });
        return new Script(standing, launches);
    }

    private List<Entry> settings(String file, Layer layer, LocatedText text) {
        List<Entry> entries = new ArrayList<>();
        for (LocatedText line : text.split("\n")) {
            Matcher pair = FILE_LINE.matcher(line.toString());
            String stripped = line.toString().strip();
            if (pair.matches()) {
                Namespace owner = isUcxFile(file) ? Namespace.of(pair.group(1)) : Namespace.ofFile(file);
                entries.add(reading.parameter(
                        owner, line.group(pair, 1), line.group(pair, 2).strip(), layer, Syntax.FILE_LINE));
            } else if (!stripped.isEmpty() && !stripped.startsWith("#")) {
                reading.unresolved(line.line(), "What this writes to " + file);
            }
        }
        return entries;
    }

    /** A script that is run later starts from an environment of its own. */
    private Script script(String file, LocatedText text) {
        if (NO_SCRIPT.matcher(file).matches()
                || !CommandLine.mayLaunch(text.toString())
                || !SCRIPT_LINE.matcher(text.toString()).find()) {
            return Script.EMPTY;
        }
        reading.spend(text.length());
        return reading.nested(() -> Script.follow(ShellParser.parse(text, false, reading), Syntax.SHELL, reading));
    }
}
