package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.setup.LoadedSoftware;

/** The commands that load software: {@code module} and its kin, and {@code source}. */
final class SoftwareCommands {
    private static final Set<String> COMMANDS = Set.of("source", ".", "spack", "module", "ml");
    private static final Set<String> LOADS = Set.of("load", "add", "try-load", "try-add", "swap", "switch", "sw");
    private static final Set<String> UNLOADS = Set.of("unload", "rm", "del", "remove");
    private static final Set<String> PURGES = Set.of("purge", "reset", "restore");

    /** What {@code ml} does not take for the name of a module. */
    private static final Set<String> QUERIES =
            Set.of("list", "av", "avail", "spider", "show", "help", "use", "unuse", "save", "whatis");

    /** Past this many modules or sourced files the oldest is forgotten, which keeps the time linear. */
    private static final int MOST_NAMES = 100;

    private SoftwareCommands() {}

    /** What is loaded after a command; the same as before if it is none of these. */
    static LoadedSoftware after(List<String> command, LoadedSoftware before) {
        if (!COMMANDS.contains(command.get(0))) {
            return before;
        }
        List<String> rest =
                command.stream().skip(1).filter(word -> !isOption(word)).toList();
        if (rest.isEmpty()) {
            return before;
        }
        String verb = rest.get(0);
        List<String> names = rest.subList(1, rest.size());
        return switch (command.get(0)) {
            case "source", "." ->
                new LoadedSoftware(before.modules(), with(before.sourced(), verb), before.release())
                        .naming(NamedRelease.inPath(verb));
            case "spack" -> verb.equals("load") ? before.naming(NamedRelease.inPath(String.join(" ", names))) : before;
            case "module" -> module(verb, names, before);
            case "ml" ->
                Stream.of(LOADS, UNLOADS, PURGES, QUERIES).anyMatch(verbs -> verbs.contains(verb))
                        ? module(verb, names, before)
                        : module("load", rest, before);
            default -> before;
        };
    }

    /** After one dash, a longer word is a module for ml to unload. */
    private static boolean isOption(String word) {
        return word.startsWith("--") || (word.startsWith("-") && word.length() <= 2);
    }

    private static LoadedSoftware module(String verb, List<String> names, LoadedSoftware before) {
        LoadedSoftware software =
                PURGES.contains(verb) ? new LoadedSoftware(List.of(), before.sourced(), null) : before;
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (UNLOADS.contains(verb) || (verb.startsWith("sw") && i + 1 < names.size())) {
                software = without(name, software);
            } else if (LOADS.contains(verb)) {
                software = name.startsWith("-") ? without(name.substring(1), software) : loading(name, software);
            }
        }
        return software;
    }

    /** A module replaces another version of itself. */
    private static LoadedSoftware loading(String module, LoadedSoftware before) {
        int slash = module.lastIndexOf('/');
        boolean hasVersion = slash > 0 && slash + 1 < module.length() && Character.isDigit(module.charAt(slash + 1));
        LoadedSoftware rest = hasVersion ? without(module.substring(0, slash), before) : before;
        return new LoadedSoftware(with(rest.modules(), module), rest.sourced(), rest.release())
                .naming(NamedRelease.inModule(module));
    }

    private static LoadedSoftware without(String name, LoadedSoftware before) {
        Map<Boolean, List<String>> goes = before.modules().stream()
                .collect(Collectors.partitioningBy(module -> module.equals(name) || module.startsWith(name + "/")));
        boolean losesMpi = goes.getOrDefault(true, List.of()).stream()
                .anyMatch(module -> NamedRelease.inModule(module).isPresent());
        return new LoadedSoftware(
                goes.getOrDefault(false, List.of()), before.sourced(), losesMpi ? null : before.release());
    }

    private static List<String> with(List<String> names, String name) {
        return Stream.concat(names.stream(), Stream.of(name))
                .distinct()
                .skip(names.size() < MOST_NAMES ? 0 : 1)
                .toList();
    }
}
