package org.btlsim.scenarios.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.Mending;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** A file before and after {@code --fix}. */
public record FileChange(TextFile before, TextFile after) {
    /** One for each of the files that the rounds of replacements touch. */
    public static List<FileChange> of(Collection<TextFile> files, List<List<Replacement>> rounds) {
        Set<String> untold = rounds.stream()
                .flatMap(List::stream)
                .map(replacement -> replacement.span().file())
                .collect(Collectors.toSet());
        return files.stream()
                .filter(file -> untold.remove(file.name()))
                .map(file -> new FileChange(file, Mending.edited(file, rounds, TextFile::edited)))
                .toList();
    }

    /** A unified diff, as {@code patch -p0} takes it. */
    public String diff() {
        RawText old = linesOf(before);
        RawText mended = linesOf(after);
        ByteArrayOutputStream hunks = new ByteArrayOutputStream();
        try (DiffFormatter formatter = new DiffFormatter(hunks)) {
            formatter.format(new HistogramDiff().diff(RawTextComparator.DEFAULT, old, mended), old, mended);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // A tab tells patch where a name with blanks ends.
        String name = before.name() + (before.name().contains(" ") ? "\t" : "");
        return "--- " + name + "\n+++ " + name + "\n" + hunks.toString(UTF_8);
    }

    private static RawText linesOf(TextFile file) {
        return new RawText(((file.hasByteOrderMark() ? "\uFEFF" : "") + file.raw()).getBytes(UTF_8));
    }
}
