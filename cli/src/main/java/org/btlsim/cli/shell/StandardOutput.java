package org.btlsim.cli.shell;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.btlsim.simulator.input.BadInputException;

/** Standard output that falls silent when its reader has gone, as after {@code | head}, and reports other failures. */
final class StandardOutput extends OutputStream {
    private final OutputStream out;
    private boolean isReaderGone;

    StandardOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (isReaderGone) {
            return;
        }
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            // Java gives no error number, only its text.
            isReaderGone =
                    String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("broken pipe");
            if (!isReaderGone) {
                throw new BadInputException(
                        "standard output cannot be written (" + e.getMessage() + ")",
                        "free some space, or send it elsewhere");
            }
        }
    }
}
