package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a script into words and operators. Comments are passed over, and redirections are put aside for their command. */
final class ShellLexer {
    static final String ARITHMETIC = "((";

    private static final List<String> OPERATORS = List.of(";;&", ";;", ";&", "&&", "||", "|&", ";", "&", "|", "(", ")");

    /**
     * A word or an operator.
     *
     * @param text the operator, or the word if it could be a keyword
     */
    record Token(String text, @Nullable Word word) {
        static final Token END = new Token("", null);
    }

    private record HereDocument(String delimiter, boolean expands, Redirections reader) {}

    private final WordScanner scanner;
    private final List<HereDocument> pending = new ArrayList<>();
    private Redirections redirections = new Redirections();

    ShellLexer(WordScanner scanner) {
        this.scanner = scanner;
    }

    Token next() {
        for (scanner.skipBlanks(); !scanner.atEnd(); scanner.skipBlanks()) {
            if (scanner.take("\n")) {
                pending.forEach(document ->
                        document.reader().input = scanner.hereDocument(document.delimiter(), document.expands()));
                pending.clear();
                return new Token("\n", null);
            } else if (scanner.atOneOf("<>") || scanner.at("&>")) {
                redirection(true);
            } else if (scanner.atWord()) {
                Word word = scanner.word();
                String text = word.keyword();
                if (text.length() != 1 || !Character.isDigit(text.charAt(0)) || !scanner.atOneOf("<>")) {
                    return new Token(text, word);
                }
                redirection(text.equals("1"));
            } else {
                return scanner.arithmetic()
                        .map(sum -> new Token(ARITHMETIC, Word.of(sum)))
                        .orElseGet(this::operator);
            }
        }
        return Token.END;
    }

    private Token operator() {
        return new Token(OPERATORS.stream().filter(scanner::take).findFirst().orElseThrow(), null);
    }

    /** Those since the last call. */
    Redirections takeRedirections() {
        Redirections taken = redirections;
        redirections = new Redirections();
        return taken;
    }

    private void redirection(boolean isStandardOutput) {
        scanner.take("&");
        if (scanner.take("<(") || scanner.take(">(")) {
            scanner.substitution();
        } else if (scanner.take("<<<")) {
            redirections.input = target();
        } else if (scanner.take("<<-") || scanner.take("<<")) {
            scanner.skipBlanks();
            String written = scanner.rawWord();
            String delimiter = written.replaceAll("[\"'\\\\]", "");
            pending.add(new HereDocument(delimiter, delimiter.equals(written), redirections));
        } else {
            boolean writes = !scanner.take("<") && isStandardOutput;
            boolean appends = scanner.take(">>");
            scanner.take(">");
            boolean isDuplicate = scanner.take("&");
            scanner.take("|");
            Word target = target();
            if (writes && !isDuplicate) {
                redirections.output = target;
                redirections.appends = appends;
            }
        }
    }

    private Word target() {
        scanner.skipBlanks();
        return scanner.word();
    }
}
