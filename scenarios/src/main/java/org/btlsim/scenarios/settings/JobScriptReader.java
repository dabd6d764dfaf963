package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.ShellParser;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.setup.Fact.Fault;
import org.btlsim.simulator.mca.setup.Fact.Outcome;

/** Reads a shell script, bare launch lines, or a session that was pasted from a terminal. */
final class JobScriptReader {
    /** Such as {@code $}, {@code shell$}, {@code [me@n1 ~]$} and {@code (env) root@n1:/opt#}. A bare {@code #} starts a comment. */
    static final Pattern PROMPT = Pattern.compile(
            "[\\h>]{0,20}+(?:\\([\\w.-]{1,40}\\) )?"
                    + "(?:\\[[^]\\n]{1,80}+]\\h?[$#%>]|[\\w.-]{1,40}+@[\\w.-]{1,60}+(?:[: ][\\w~/.+-]{0,120}+)?\\h?[$#%>]|(?:[\\w.~/:-]{1,60}+\\h?)?[$%](?=\\h)|(?:ba)?sh-[\\d.]++#|[\\w.-]{1,40}+:[~/][\\w/.+-]{0,120}+\\h?[#>]|\\+{1,9}+(?=\\h)|[❯»]|➜\\h++\\S++)\\h*+");

    /** What a mail puts before a line. */
    private static final Pattern QUOTING =
            Pattern.compile("(?:>\\h?){1,9}+(?=\\h*+(?:export|setenv|module|mpirun|mpiexec|srun|-))");

    private static final Pattern SECOND_PROMPT = Pattern.compile("(?:>\\h){1,9}+");

    /** In a session any other line without a prompt is output. */
    private static final Pattern COMMAND =
            Pattern.compile("\\h*+(?:#|(?:export|setenv|module|mpirun|mpiexec|srun)\\h)");

    private static final Pattern BOURNE_NAME = Pattern.compile("(?i).*\\.(?:(?:ba|da|k)?sh|slurm|sbatch|pbs|qsub|lsf)");
    private static final Pattern BOURNE_SHEBANG = Pattern.compile("#!.{0,40}\\b(?:ba|da)?sh\\b");

    private static final Pattern EXPORTS_ALL = Pattern.compile("#!.{0,40}sh\\h++-[b-z]*+a");

    private JobScriptReader() {}

    static Step steps(LocatedText text, FileReading reading) {
        TextFile file = reading.file();
        boolean hasShebang = text.toString().startsWith("#!");
        if (file.raw().contains("\r\n")) {
            reading.broken(1, Fault.DOS_SCRIPT, Outcome.HARMLESS);
        }
        boolean isBourne = hasShebang
                ? BOURNE_SHEBANG.matcher(text.toString()).lookingAt()
                : BOURNE_NAME.matcher(file.name()).matches();
        LocatedText commands = hasShebang ? text : withoutPrompts(text, isBourne);
        // What was rendered or cut out is no longer just what a shell reads.
        boolean isStrict = isBourne
                && !KindDetector.isTemplate(file)
                && commands.toString().equals(file.text());
        Step body = ShellParser.parse(commands, isStrict, reading);
        return EXPORTS_ALL.matcher(text.toString()).lookingAt()
                ? new Step.Sequence(List.of(Step.Command.of(1, List.of("set", "-a"), List.of()), body))
                : body;
    }

    private static LocatedText withoutPrompts(LocatedText text, boolean isScript) {
        List<LocatedText> lines = text.split("\n");
        boolean isSession = !isScript
                && lines.stream()
                        .anyMatch(line -> PROMPT.matcher(line.toString()).lookingAt());
        List<LocatedText> commands = new ArrayList<>();
        boolean goesOn = false;
        for (LocatedText line : lines) {
            Matcher mark = PROMPT.matcher(line.toString());
            boolean isMarked = (!goesOn && mark.lookingAt())
                    || (!isScript
                            && mark.usePattern(goesOn ? SECOND_PROMPT : QUOTING).lookingAt());
            if (isMarked
                    || goesOn
                    || !isSession
                    || COMMAND.matcher(line.toString()).lookingAt()) {
                commands.add(isMarked ? line.from(mark.end()) : line);
                goesOn = line.toString().endsWith("\\");
            }
        }
        return LocatedText.join(commands, "\n");
    }
}
