package org.btlsim.cli.shell;

import java.util.List;
import java.util.Stack;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Takes a name and a value as mpirun does, even a value that is empty or starts with a dash, into a list of settings. */
public final class McaConsumer implements IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli's signature.
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
        Place flag = Place.of(((OptionSpec) option).longestName());
        String name = args.isEmpty() ? "" : args.pop();
        if (name.isBlank()
                || name.startsWith("-")
                || name.contains("=")
                || args.isEmpty()
                || command.optionsMap().containsKey(args.peek())) {
            throw new BadInputException(
                    flag, "a name and a value must follow, as two words", "write it like " + flag + " btl self,tcp");
        }
        List<Setting> settings = option.getValue();
        settings.add(new Setting(name, args.pop(), Layer.COMMAND_LINE, flag));
    }
}
