package org.btlsim.scenarios.audit.folder;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Spelling;

/** Finds the modulefiles behind {@code module load}, as Lmod and Environment Modules do. */
final class Modulefiles {
    /** The files that name a module's default version. */
    static final Set<String> DEFAULT_MARKERS = Set.of(".version", ".modulerc", ".modulerc.lua");

    private static final Pattern DEFAULT = Pattern.compile(
            "(?m)^[ \\t]*+(?:set\\s++ModulesVersion\\s++\"?([^\"\\s]++)|module[-_]version[\\s(\"]++([^\"\\s]++)[\",\\s]++default)");
    private static final Pattern EXTENSION = Pattern.compile("(\\.lua|\\.tcl)?(" + SiteFiles.TEMPLATE + ")?$");
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Comparator<KnownFile> BY_VERSION =
            Comparator.comparing(Modulefiles::numbersOf, Arrays::compare);

    /** Any end of its path may be a module's name, since MODULEPATH is not known. */
    private final Nearby byName = new Nearby();

    private final Nearby byFolder = new Nearby();
    private final Set<String> defaults = new HashSet<>();

    /** The aliases are links, by which a modulefile has a second name. */
    Modulefiles(List<KnownFile> files, Map<String, String> aliases, List<TextFile> markers) {
        Map<String, KnownFile> byPath = new HashMap<>();
        for (KnownFile file : files) {
            if (file.kind() == FileKind.LMOD || file.kind() == FileKind.TCL) {
                byPath.put(file.name(), file);
                add(bare(file.name()), file);
            }
        }
        aliases.forEach((alias, path) -> Optional.ofNullable(byPath.get(path)).ifPresent(file -> {
            Nearby.endsOf(bare(alias)).forEach(name -> byName.add(name, file));
            if (Launch.baseName(bare(alias)).equals("default")) {
                defaults.add(bare(path));
            }
        }));
        for (TextFile marker : markers) {
            Matcher named = DEFAULT.matcher(marker.text());
            if (named.find()) {
                String version = Launch.baseName(named.group(1) == null ? named.group(2) : named.group(1));
                defaults.add(Nearby.foldersOf(marker.name()).get(0) + version);
            }
        }
    }

    private void add(String path, KnownFile file) {
        Nearby.endsOf(path).forEach(name -> byName.add(name, file));
        Nearby.endsOf(path.substring(0, Math.max(0, path.lastIndexOf('/')))).forEach(name -> byFolder.add(name, file));
    }

    private static String bare(String path) {
        return EXTENSION.matcher(path).replaceFirst("");
    }

    private static BigInteger[] numbersOf(KnownFile file) {
        return DIGITS.matcher(Launch.baseName(file.name()))
                .results()
                .map(digits -> new BigInteger(digits.group()))
                .toArray(BigInteger[]::new);
    }

    /** In the order in which they take effect, each after those that it loads itself. */
    List<KnownFile> loadedBy(KnownFile file, List<String> names, Consumer<Finding> notes) {
        Set<KnownFile> loaded = new LinkedHashSet<>();
        load(file, names, new HashSet<>(Set.of(file)), loaded, notes);
        return List.copyOf(loaded);
    }

    private void load(
            KnownFile loader, List<String> names, Set<KnownFile> seen, Set<KnownFile> loaded, Consumer<Finding> notes) {
        for (String name : names) {
            List<KnownFile> found = bestFitting(candidates(name, loader.name()), names);
            if (found.size() > 1) {
                notes.accept(undecided(name, found).at(loader.text().place()));
            } else if (found.size() == 1 && seen.add(found.get(0))) {
                KnownFile module = found.get(0);
                load(module, module.source().software().modules(), seen, loaded, notes);
                loaded.add(module);
            }
        }
    }

    /** A name without a version, or with only the start of one, stands for all that it could become. */
    private List<KnownFile> candidates(String name, String from) {
        List<KnownFile> named = byName.find(name, from);
        List<KnownFile> versions = named.isEmpty() ? byFolder.find(name, from) : named;
        if (!versions.isEmpty() || !name.contains("/")) {
            return versions;
        }
        String start = Launch.baseName(name);
        return byFolder.find(name.substring(0, name.lastIndexOf('/')), from).stream()
                .filter(file -> start.equals("default")
                        || Launch.baseName(file.name()).startsWith(start + ".")
                        || Launch.baseName(file.name()).startsWith(start + "-"))
                .toList();
    }

    /** In a hierarchy, the one under the compiler that is loaded too; then the least nested; then the default; then the highest version. */
    private List<KnownFile> bestFitting(List<KnownFile> candidates, List<String> loaded) {
        if (candidates.size() < 2) {
            return candidates;
        }
        Comparator<KnownFile> fit = Comparator.comparing((KnownFile file) -> loaded.stream()
                        .filter(other -> file.name().contains("/" + other + "/"))
                        .count())
                .thenComparing(file -> -Nearby.foldersOf(file.name()).size())
                .thenComparing(file -> defaults.contains(bare(file.name())))
                .thenComparing(BY_VERSION);
        KnownFile best = candidates.stream().max(fit).orElseThrow();
        return candidates.stream().filter(file -> fit.compare(file, best) == 0).toList();
    }

    private static Finding undecided(String name, List<KnownFile> rivals) {
        String files = Listing.first(3, rivals.stream().map(KnownFile::name).toList());
        return Finding.note(
                RuleId.UNRESOLVED,
                "The module " + Spelling.quote(name) + " could be any of " + files + ", so this is judged without it.");
    }
}
