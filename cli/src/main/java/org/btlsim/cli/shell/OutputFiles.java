package org.btlsim.cli.shell;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.btlsim.scenarios.text.Inputs;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;

/**
 * Replaces files together. Each is first written in full beside its target, so an error, a full disk or Ctrl-C leaves
 * the earlier files as they were.
 */
final class OutputFiles implements AutoCloseable {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private record Draft(String name, Path file, Path target) {}

    private final Inputs inputs;
    private final List<Draft> drafts = new ArrayList<>();
    private final Thread onInterrupt = new Thread(this::discard);
    private boolean isDiscarded;

    OutputFiles(Inputs inputs) {
        this.inputs = inputs;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    void stage(String name, Content content) {
        try (OutputStream out = new BufferedOutputStream(openDraft(name, target(name)))) {
            content.writeTo(out);
        } catch (IOException e) {
            throw unwritable(name, e);
        } catch (UncheckedIOException e) {
            throw unwritable(name, requireNonNull(e.getCause()));
        } catch (BadInputException e) {
            throw e.at(Place.of(name));
        }
    }

    /** The file behind any symbolic link, so that the link survives. */
    private Path target(String name) throws IOException {
        Path path = inputs.resolve(name).toAbsolutePath();
        if (!Files.exists(path)) {
            return path;
        }
        if (!Files.isRegularFile(path)) {
            throw new BadInputException("this is not an ordinary file", "choose another name");
        }
        if (inputs.hasOpened(path)) {
            throw new BadInputException("the output would replace an input", "choose another name");
        }
        if (!Files.isWritable(path)) {
            throw new AccessDeniedException(name);
        }
        return path.toRealPath();
    }

    private synchronized OutputStream openDraft(String name, Path target) throws IOException {
        if (isDiscarded) {
            return OutputStream.nullOutputStream();
        }
        Path file = target.resolveSibling(
                ".btlsim-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
        drafts.add(new Draft(name, file, target));
        return out;
    }

    /** Synchronized, so that Ctrl-C comes before all of the renames or after them. */
    synchronized void commit() {
        for (Draft draft : drafts) {
            try {
                keepPermissions(draft);
                Files.move(draft.file(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw unwritable(draft.name(), e);
            }
        }
        drafts.clear();
    }

    private static void keepPermissions(Draft draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft.file(), PosixFileAttributeView.class);
        if (view != null && Files.exists(draft.target())) {
            view.setPermissions(Files.getPosixFilePermissions(draft.target()));
        }
    }

    private static BadInputException unwritable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new BadInputException(Place.of(name), "its directory does not exist", "create that first");
        }
        String why = cause instanceof AccessDeniedException
                ? "permission denied"
                : cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return new BadInputException(
                Place.of(name), "the file cannot be written (" + why + ")", "choose a writable place with free space");
    }

    private synchronized void discard() {
        isDiscarded = true;
        drafts.forEach(draft -> draft.file().toFile().delete());
        drafts.clear();
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyExiting) {
            // The hook has nothing left to do.
        }
    }
}
