package org.btlsim.scenarios.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Layer;
import org.jspecify.annotations.Nullable;

/** Cuts a script into words and operators. Comments, here-documents and redirections are passed over, but one into a parameter file stays, as two words. */
final class ShellLexer {
    private static final List<String> OPERATORS = List.of(";;&", ";;", ";&", "&&", "||", "|&", ";", "&", "|", "(", ")");

    /**
     * A word or an operator.
     *
     * @param text the operator, or the word if it could be a keyword
     */
    record Token(String text, @Nullable Word word) {
        static final Token END = new Token("", null);
    }

    private final WordScanner scanner;
    private final Deque<Token> ahead = new ArrayDeque<>();
    private final List<String> pendingDelimiters = new ArrayList<>();

    ShellLexer(LocatedText script, FileReading reading) {
        scanner = new WordScanner(script, reading);
    }

    Token next() {
        for (scanner.skipBlanks(); ahead.isEmpty() && !scanner.atEnd(); scanner.skipBlanks()) {
            if (scanner.take("\n")) {
                skipHereDocuments();
                return new Token("\n", null);
            } else if (scanner.take("((")) {
                scanner.enclosed('(', ')');
                scanner.take(")");
            } else if (scanner.atOneOf("<>") || scanner.take("&>")) {
                skipRedirection();
            } else if (!scanner.atWord()) {
                return new Token(
                        OPERATORS.stream().filter(scanner::take).findFirst().orElseThrow(), null);
            } else {
                Word word = scanner.word();
                boolean isDescriptor = word.keyword().length() == 1
                        && Character.isDigit(word.keyword().charAt(0))
                        && scanner.atOneOf("<>");
                if (!isDescriptor) {
                    return new Token(word.keyword(), word);
                }
            }
        }
        return ahead.isEmpty() ? Token.END : ahead.remove();
    }

    private void skipRedirection() {
        boolean writes = scanner.atOneOf(">");
        boolean isHereDocument = !scanner.take("<<<") && (scanner.take("<<-") || scanner.take("<<"));
        if (!isHereDocument) {
            Stream.of("<", ">", ">", "&", "|").forEach(scanner::take);
        }
        if (scanner.take("(")) {
            scanner.enclosed('(', ')');
            return;
        }
        scanner.skipBlanks();
        Word target = scanner.word();
        String text = target.parts().stream()
                .map(part -> new Word(List.of(part)).keyword())
                .collect(Collectors.joining());
        if (isHereDocument) {
            pendingDelimiters.add(text);
        } else if (writes && Layer.ofFile(text).isPresent()) {
            ahead.add(new Token("", Word.of(LocatedText.implied(">", 1))));
            ahead.add(new Token("", target));
        }
    }

    private void skipHereDocuments() {
        for (String delimiter : pendingDelimiters) {
            boolean ended = false;
            while (!ended && !scanner.atEnd()) {
                ended = scanner.restOfLine().strip().equals(delimiter);
                scanner.take("\n");
            }
        }
        pendingDelimiters.clear();
    }
}
