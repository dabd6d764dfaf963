package org.btlsim.scenarios.audit.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.FolderAudit;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** Lists the files below some folders that Git would not ignore, each once. Like Git, it follows no link to a folder. */
final class FolderWalk {
    private static final Set<String> VERSION_CONTROL = Set.of(".git", ".hg", ".svn");

    /** The patterns of one folder, and those of the folders above it, which they overrule. */
    private record IgnoreRules(
            Path folder, IgnoreNode patterns, @Nullable IgnoreRules above) {
        boolean ignores(Path path, boolean isFolder) {
            Boolean verdict = patterns.checkIgnored(folder.relativize(path).toString(), isFolder);
            return verdict != null ? verdict : above != null && above.ignores(path, isFolder);
        }
    }

    /** By real path, so that a file under two names is judged once. */
    private final Map<Path, String> files = new LinkedHashMap<>();

    private final Map<String, Path> links = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final List<Finding> findings = new ArrayList<>();

    /** Takes each folder under the name that the user gave it. */
    FolderWalk(Map<String, Path> named) {
        List<Path> roots = new ArrayList<>();
        named.forEach((name, path) -> {
            try {
                Path real = path.toRealPath();
                roots.add(real);
                walk(name.matches("\\./*") ? "" : name.replaceFirst("/*$", "/"), real, rulesAbove(real));
            } catch (IOException e) {
                throw TextFile.unreadable(name, e);
            }
        });
        links.forEach((name, link) -> follow(name, link, roots));
    }

    private void walk(String prefix, Path folder, @Nullable IgnoreRules above) throws IOException {
        IgnoreRules rules = read(folder, ".gitignore", read(folder, ".git/info/exclude", above));
        List<Path> paths;
        try (Stream<Path> listing = Files.list(folder)) {
            paths = listing.sorted().toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
        for (Path path : paths) {
            String name = path.getFileName().toString();
            boolean isFolder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
            if (VERSION_CONTROL.contains(name) || (rules != null && rules.ignores(path, isFolder))) {
                continue;
            }
            if (isFolder) {
                descend(prefix + name, path, rules);
            } else if (Files.isSymbolicLink(path)) {
                links.put(prefix + name, path);
            } else if (Files.isRegularFile(path)) {
                files.putIfAbsent(path, prefix + name);
            } else if (!Files.isExecutable(folder)) {
                // Its names can be listed, but nothing in it can be looked at.
                throw new AccessDeniedException(folder.toString());
            }
        }
    }

    private void descend(String name, Path folder, @Nullable IgnoreRules rules) {
        try {
            walk(name + "/", folder, rules);
        } catch (IOException e) {
            findings.add(FolderAudit.unreadable(TextFile.unreadable(name, e)));
        }
    }

    /** Those of the folders between this one and the top of its repository, if it lies in one. */
    private static @Nullable IgnoreRules rulesAbove(Path folder) throws IOException {
        List<Path> parents = new ArrayList<>();
        for (Path top = folder; !Files.exists(top.resolve(".git")); top = top.getParent()) {
            if (top.getParent() == null) {
                return null;
            }
            parents.add(0, top.getParent());
        }
        IgnoreRules rules = null;
        for (Path parent : parents) {
            rules = read(parent, ".gitignore", read(parent, ".git/info/exclude", rules));
        }
        return rules;
    }

    private static @Nullable IgnoreRules read(Path folder, String name, @Nullable IgnoreRules above)
            throws IOException {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return above;
        }
        IgnoreNode patterns = new IgnoreNode();
        // Git skips a byte-order mark, and JGit does not.
        String text = new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
        patterns.parse(new ByteArrayInputStream(text.getBytes(UTF_8)));
        return new IgnoreRules(folder, patterns, above);
    }

    private void follow(String name, Path link, List<Path> roots) {
        Path target;
        try {
            target = link.toRealPath();
        } catch (IOException leadsNowhere) {
            files.put(link, name);
            return;
        }
        if (Files.isRegularFile(target)) {
            aliases.put(name, files.computeIfAbsent(target, unseen -> name));
        } else if (Files.isDirectory(target) && roots.stream().noneMatch(target::startsWith)) {
            findings.add(Finding.note(RuleId.UNRESOLVED, "This link leads to a folder outside, which is not judged.")
                    .at(Place.of(name))
                    .withAdvice("name that folder too"));
        }
    }

    /** Each file's name, from its argument on, by its path on disk. */
    Map<Path, String> files() {
        return files;
    }

    /** For each link to a file, the name under which that file is listed. */
    Map<String, String> aliases() {
        return aliases;
    }

    List<Finding> findings() {
        return findings;
    }
}
