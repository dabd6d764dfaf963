package org.btlsim.simulator.mca.setup;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.jspecify.annotations.Nullable;

/**
 * The command of one launch.
 *
 * @param launcher such as {@code mpirun} or {@code srun}, without its folder; empty if the program is started
 *     directly, or by a launcher that only a run would tell
 * @param span of the launcher's word
 * @param options the launcher's own, in their order
 * @param tuneFiles as {@code --tune} names them, strongest first
 * @param hosts how many its ranks land on, at the least; 0 if the files do not tell
 */
public record LaunchLine(
        String launcher, @Nullable Span span, List<Option> options, List<String> tuneFiles, int hosts) {
    public static final LaunchLine NONE = new LaunchLine("", null, List.of(), List.of(), 0);

    /**
     * One option.
     *
     * @param name as written, with its dashes and without {@code =value}
     * @param arguments none for a switch, two for {@code --mca} and its kin, else one
     * @param resolved false if part of an argument could only be known by running the script
     * @param spans of the name, of the first argument, and of the option with its arguments
     * @param program how many colons stand before it
     * @param isCertain false after a word that is unknown: that may be the program, and this the program's option
     */
    public record Option(
            String name,
            List<String> arguments,
            boolean resolved,
            Place place,
            Setting.Spans spans,
            int program,
            boolean isCertain) {
        /** Without its dashes. */
        public String word() {
            return name.substring(name.startsWith("--") ? 2 : 1);
        }

        /** The first argument; empty for a switch. */
        public String value() {
            return arguments.isEmpty() ? "" : arguments.get(0);
        }
    }

    /** The {@code --mca}, {@code -mca} or the like that gave a setting. With the setting's layer, this is its route. */
    public Optional<Option> optionOf(Entry entry) {
        return options.stream()
                .filter(option ->
                        entry.layer() == Layer.LAUNCH_OPTION && option.word().endsWith("mca"))
                .filter(option -> option.value().equals(entry.name())
                        && Objects.equals(
                                option.spans().value(), entry.setting().spans().name()))
                .findFirst();
    }
}
