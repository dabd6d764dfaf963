package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.ShellParser;
import org.btlsim.scenarios.script.Step;

/** Reads an Apptainer or Singularity definition: the environment of the image, and the scripts that build and run it. */
final class ApptainerReader {
    private static final Pattern SECTION = Pattern.compile("(?m)^\\h*+%([a-z]++)\\b.*+\\n?");
    private static final Set<String> ENVIRONMENTS = Set.of("environment");
    private static final Set<String> BUILDS = Set.of("setup", "post", "appinstall");
    private static final Set<String> RUNS = Set.of("test", "apptest", "apprun", "startscript", "runscript");

    private ApptainerReader() {}

    /** The build runs without the environment, whatever the order of the sections. */
    static Step steps(LocatedText text, FileReading reading) {
        List<MatchResult> heads = SECTION.matcher(text.toString()).results().toList();
        List<Step> steps = new ArrayList<>();
        for (Set<String> stage : List.of(BUILDS, ENVIRONMENTS, Set.of("appenv"), RUNS)) {
            for (int i = 0; i < heads.size(); i++) {
                String name = heads.get(i).group(1);
                if (stage.contains(name)) {
                    int end = i + 1 < heads.size() ? heads.get(i + 1).start() : text.length();
                    Step body = ShellParser.parse(text.slice(heads.get(i).end(), end), false, reading);
                    steps.add(
                            ENVIRONMENTS.contains(name)
                                    ? body
                                    : new Step.Subshell(name.equals("appenv") ? new Step.Image(body) : body));
                }
            }
        }
        return new Step.Sequence(steps);
    }
}
