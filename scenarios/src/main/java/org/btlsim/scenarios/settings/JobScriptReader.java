package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.ShellParser;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.script.Word;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Fact.Fault;
import org.btlsim.simulator.mca.setup.Fact.Outcome;

/** Reads a shell script, or bare launch lines. */
final class JobScriptReader {
    private static final Pattern DIRECTIVE = Pattern.compile("#(?:SBATCH\\s++--export[= ]|PBS\\s++-v\\s)\\s*+(\\S++)");

    private JobScriptReader() {}

    static Step steps(TextFile file, FileReading reading) {
        if (file.raw().contains("\r\n")) {
            reading.notice(Fact.BrokenLine.of(file.place(1), Fault.DOS_SCRIPT, Outcome.HARMLESS));
        }
        List<Step> steps = new ArrayList<>();
        List<String> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            Matcher directive = DIRECTIVE.matcher(lines.get(i));
            if (directive.lookingAt()) {
                steps.addAll(exports(LocatedText.of(lines.get(i), i + 1).slice(directive.start(1), directive.end(1))));
            }
        }
        steps.add(ShellParser.parse(LocatedText.of(file.text(), 1), reading));
        return new Step.Sequence(steps);
    }

    /** The scheduler's own list of variables. A quoted one is left alone, as schedulers differ on those. */
    private static List<Step> exports(LocatedText list) {
        List<Step> steps = new ArrayList<>();
        for (LocatedText item : list.toString().matches(".*[\"'].*") ? List.<LocatedText>of() : list.split(",")) {
            int equals = item.toString().indexOf('=');
            if (equals >= 0) {
                steps.add(new Step.Assign(item.slice(0, equals), Word.of(item.from(equals + 1)), true));
            }
        }
        return steps;
    }
}
