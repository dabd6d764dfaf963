package org.btlsim.scenarios.text;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.input.Span;

/** Replaces spans in a file's bytes. Encoding the whole text anew would spoil what was not valid in its encoding. */
final class ByteSplicer {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    private final TextFile file;
    private final ByteBuffer bytes;
    private final CharsetDecoder decoder;
    private final int[] lineStarts;
    /** The index in the text that the bytes have been read up to. The byte-order mark comes before index 0. */
    private int index;

    ByteSplicer(TextFile file) {
        this.file = file;
        this.bytes = ByteBuffer.wrap(file.bytes());
        this.decoder = file.charset().newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
        this.lineStarts = IntStream.concat(
                        IntStream.of(0), LINE_END.matcher(file.raw()).results().mapToInt(MatchResult::end))
                .toArray();
        this.index = file.hasByteOrderMark() ? -1 : 0;
    }

    /** They must not overlap. */
    byte[] splice(List<Replacement> replacements) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Comparator<Span> inOrder = Comparator.comparingInt(Span::line)
                .thenComparingInt(Span::column)
                .thenComparingInt(Span::endColumn);
        for (Replacement replacement : replacements.stream()
                .sorted(Comparator.comparing(Replacement::span, inOrder))
                .toList()) {
            Span span = replacement.span();
            int kept = bytes.position();
            readUpTo(span.line(), span.column());
            out.write(bytes.array(), kept, bytes.position() - kept);
            out.writeBytes(replacement.text().getBytes(file.charset()));
            readUpTo(span.endLine(), span.endColumn());
        }
        out.write(bytes.array(), bytes.position(), bytes.remaining());
        return out.toByteArray();
    }

    private void readUpTo(int line, int column) {
        int target = Math.max(index, lineStarts[line - 1] + column - 1);
        decoder.decode(bytes, CharBuffer.allocate(target - index), true);
        index = target;
    }
}
